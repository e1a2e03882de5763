class_name LedgehoundWorld
extends Node
## Runs Ledgehound's enemies on the terrain of a [TileMapLayer].
##
## Your game owns its targets and their hp. Every position is global. Dictionaries have the members of the structs in
## ledgehound.h.

## Something has hit a target. Nothing has been applied. [param hit] has amount, direction, knockback, at and more, and
## its enemy may be null.
signal target_hit(target: Node2D, hit: Dictionary)
## Also for an enemy that another has summoned, or that a snapshot brings back.
signal enemy_spawned(enemy: LedgehoundEnemy)
signal enemy_died(enemy: LedgehoundEnemy)
## For every event, such as a wind-up, a sound cue or loot. Its kind is an [enum Event], and its enemy may be null.
signal event_happened(event: Dictionary)

enum Event {
	SPAWNED, STATE_CHANGED, ATTACK, LINK, DAMAGED, PART_DAMAGED, GUARDED, HEALED, STATUS, DIED, LOOT, TELEPORTED,
	SHOT_ENDED, CUE, REACTION, DOOR, BOSS_STARTED, BOSS_PHASE, BOSS_ENDED, LIMIT_REACHED,
}
enum DamageType { PHYSICAL, FIRE, FROST, ARCANE }
enum Status { NONE, BURN, SLOW, STUN }

const Terrain := preload("tile_terrain.gd")
const Targets := preload("targets.gd")
const Drawing := preload("drawing.gd")
const DataFolder := preload("data_folder.gd")
const GROUP := &"ledgehound_worlds"
## The enemies that are in the tree, and in no world yet.
const WAITING_GROUP := &"ledgehound_waiting_enemies"
const SECONDS_BETWEEN_FILE_POLLS := 0.2

@export var terrain: TileMapLayer
## Whom the enemies hunt. The first one starts boss fights. See [method add_target].
@export var targets: Array[Node2D] = []
## Your enemies, applied over the built-in ones. To export the game, add *.toml to the export's filter of other files.
@export_dir var data_folder := ""
## Scenes whose root is a [LedgehoundEnemy], for the kinds that are summoned or spawned without a sprite.
@export var enemy_scenes: Array[PackedScene] = []
@export var random_seed := 1
## The pixels in one of Ledgehound's tiles. With 0 it is the width of the terrain's cells.
@export var tile_size := 0.0
## The area that enemies can be in, for a level that grows as it is played. If it is empty, it is the terrain's used cells
## with a margin.
@export var bounds := Rect2()
## Which of the tile set's physics layers is the ground.
@export var physics_layer := 0
## Draws shots and warnings as plain shapes. Turn it off to draw your own, from [method get_shots].
@export var draw_threats := true
@export_group("Tuning")
@export_flags("Terrain", "Surfaces", "Links", "Chase ranges", "Attack ranges", "Paths", "Bodies") var debug_draw := 0
## In a debug build, applies the data folder's files whenever they are saved.
@export var hot_reload := true
## If it is set, the run is recorded, and saved there when this node leaves the tree.
@export var replay_file := ""

var _native := LedgehoundNative.new()
var _is_open := false
var _has_tried_to_open := false
var _terrain: Terrain
var _targets := Targets.new()
var _drawing := Drawing.new()
var _data_folder := DataFolder.new()
var _enemies: Dictionary[int, LedgehoundEnemy] = {}
## For each kind, a copy of its first node. It is outside the tree.
var _templates: Dictionary[String, LedgehoundEnemy] = {}
var _seconds_to_file_poll := 0.0


func _init() -> void:
	# After the targets have moved.
	process_physics_priority = 100
	add_to_group(GROUP)
	add_child(_drawing, false, INTERNAL_MODE_BACK)


func _exit_tree() -> void:
	if _is_open and replay_file:
		save_replay(replay_file)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for template in _templates.values():
			template.free()


func _physics_process(delta: float) -> void:
	if not _open():
		return
	_reload_if_saved(delta)
	if _checked(_native.update(_targets.describe(targets, _terrain.tile_size, delta), delta)) == null:
		return
	var gone := _update_enemy_nodes()
	_drawing.refresh(_native, debug_draw, draw_threats, _terrain.tile_size)
	var hits: Array = _native.get_hits()
	for event: Dictionary in _native.get_events():
		_announce(event, gone)
	for hit: Dictionary in hits:
		hit.enemy = _find_enemy(hit.source, gone)
		var target := _targets.node_of(hit.target)
		if target:
			target_hit.emit(target, hit)


## Any [Node2D] will do. Its box is that of its collision shape or else its sprite, and its velocity is its own or else
## is measured. It may have a method [code]ledgehound_target()[/code] that returns a dictionary with any of: box,
## velocity, facing, team, hp_lost_ratio, invulnerable, hidden, attacking and dashing.
func add_target(target: Node2D) -> void:
	if target not in targets:
		targets.append(target)


func remove_target(target: Node2D) -> void:
	targets.erase(target)


## Adds an enemy, or a prop such as "prop.barrel", with its feet at [param at]. [param sprite] becomes its child.
## Returns null if that fails.
func spawn(kind: String, at: Vector2, sprite: Node2D = null, facing := -1) -> LedgehoundEnemy:
	if not _open():
		return null
	var id: Variant = _checked(_native.spawn(kind, at, facing))
	if id == null:
		return null
	var enemy := LedgehoundEnemy.new() if sprite else _make_enemy_node(kind)
	enemy.kind = kind
	enemy.facing = facing
	enemy.top_level = true
	enemy.position = at
	if sprite:
		if sprite.get_parent():
			sprite.get_parent().remove_child(sprite)
		sprite.owner = null
		sprite.position = Vector2.ZERO
		enemy.add_child(sprite)
	_keep_template(enemy)
	_adopt(enemy, id)
	add_child(enemy)
	return enemy


## Hits every foe and prop in [param area]. [param options] may have source (a target or an enemy), direction,
## knockback, poise_damage, type, status, status_seconds and status_strength.
func damage_area(area: Rect2, amount: float, options := {}) -> void:
	if _open():
		_checked(_native.damage_area(area.abs(), _describe_damage(amount, options)))


func get_enemies() -> Array[LedgehoundEnemy]:
	_open()
	return Array(_enemies.values(), TYPE_OBJECT, &"Node2D", LedgehoundEnemy)


func get_shots() -> Array:
	return _native.get_shots() if _open() else []


func get_telegraphs() -> Array:
	return _native.get_telegraphs() if _open() else []


## The steps that an enemy of this kind would take, each with move, from, to and seconds. Empty if it has no route.
func find_route(kind: String, from: Vector2, to: Vector2) -> Array:
	var steps: Variant = _native.find_route(kind, from, to) if _open() else null
	if steps == null and _is_open and "no route" not in _native.message():
		_checked(steps)
	return steps if steps else []


## Call after changing the terrain's cells. Only the links near a change are worked out again.
func refresh_terrain() -> void:
	if _open():
		_terrain.read_cells()
		_send_terrain()


## A wall that enemies know may come and go. Give it a collision shape of your own for the targets.
func add_door(door_name: String, box: Rect2, is_open := false) -> void:
	if _open():
		_terrain.doors.append({name = door_name, box = box.abs(), is_open = is_open})
		if not _send_terrain():
			_terrain.doors.pop_back()


func set_door_open(door_name: String, is_open: bool) -> void:
	if _open():
		_checked(_native.set_door(door_name, is_open))
		_drawing.forget_navigation()


## Holds the enemies, their shots and the terrain as they know it. Returns 0 if it fails.
func take_snapshot() -> int:
	return _native.take_snapshot() if _open() else 0


func restore_snapshot(snapshot: int) -> void:
	if _open() and _checked(_native.restore_snapshot(snapshot)):
		var before := _enemies.values()
		_update_enemy_nodes()
		_drawing.forget_navigation()
		for enemy: LedgehoundEnemy in _enemies.values():
			if enemy not in before:
				enemy_spawned.emit(enemy)


func drop_snapshot(snapshot: int) -> void:
	if _open():
		_checked(_native.drop_snapshot(snapshot))


## Reads the data folder again. If it has errors, the enemies stay as they are.
func reload() -> bool:
	_drawing.forget_navigation()
	return _open() and _checked(_native.reload()) != null


## Needs [member replay_file] to have been set from the start.
func save_replay(file: String) -> bool:
	return _open() and _checked(_native.save_replay(ProjectSettings.globalize_path(file))) != null


## The world opens and takes in enemies when it is next used, so that the order of the nodes does not matter.
func _open() -> bool:
	if not _has_tried_to_open:
		_has_tried_to_open = true
		_open_terrain()
	if _is_open and is_inside_tree():
		for enemy: LedgehoundEnemy in get_tree().get_nodes_in_group(WAITING_GROUP):
			if enemy.world == self or not enemy.world:
				_register(enemy)
	return _is_open


func _open_terrain() -> void:
	if not terrain or not terrain.tile_set or not terrain.is_inside_tree():
		push_error("Ledgehound: set the world's terrain to a TileMapLayer that has a tile set and is in the tree.")
		return
	_terrain = Terrain.new(terrain, physics_layer, tile_size, bounds)
	var options := {
		data_folder = _data_folder.on_disk(data_folder),
		seed = random_seed,
		units_per_tile = _terrain.tile_size,
		origin = _terrain.origin,
		record = not replay_file.is_empty(),
	}
	_is_open = _checked(_native.open_terrain(options, _terrain.describe())) != null
	for scene in enemy_scenes:
		var template: LedgehoundEnemy = scene.instantiate()
		if _templates.get_or_add(template.kind, template) != template:
			template.free()


## Reports the last call's error or warnings, and returns its result.
func _checked(result: Variant) -> Variant:
	var message: String = _native.message()
	if result == null:
		push_error("Ledgehound: " + message)
	elif message:
		push_warning("Ledgehound: " + message)
	return result


func _send_terrain() -> bool:
	_drawing.forget_navigation()
	return _checked(_native.set_terrain(_terrain.describe())) != null


func _reload_if_saved(delta: float) -> void:
	_seconds_to_file_poll -= delta
	if hot_reload and data_folder and OS.is_debug_build() and _seconds_to_file_poll <= 0:
		_seconds_to_file_poll = SECONDS_BETWEEN_FILE_POLLS
		if _native.poll_files():
			reload()


func _register(enemy: LedgehoundEnemy) -> void:
	enemy.remove_from_group(WAITING_GROUP)
	var id: Variant = _checked(_native.spawn(enemy.kind, enemy.global_position, enemy.facing))
	if id != null:
		_keep_template(enemy)
		_adopt(enemy, id)


func _keep_template(enemy: LedgehoundEnemy) -> void:
	if enemy.kind not in _templates:
		_templates[enemy.kind] = enemy._make_fresh_copy()


func _adopt(enemy: LedgehoundEnemy, id: int) -> void:
	enemy.id = id
	enemy.world = self
	_enemies[id] = enemy
	_drawing.note_kind(enemy.kind)


func _unregister(enemy: LedgehoundEnemy) -> void:
	if _enemies.get(enemy.id) == enemy:
		_enemies.erase(enemy.id)
		_checked(_native.remove(enemy.id))


func _damage(enemy: LedgehoundEnemy, amount: float, options: Dictionary) -> void:
	if _open() and _enemies.get(enemy.id) == enemy:
		_checked(_native.damage_actor(enemy.id, _describe_damage(amount, options)))


func _describe_damage(amount: float, options: Dictionary) -> Dictionary:
	var damage := {amount = amount, knockback = 6 * _terrain.tile_size, poise_damage = 1.0}
	for key: String in options:
		if key not in damage and key not in ["source", "direction", "type", "status", "status_seconds", "status_strength"]:
			push_error("Ledgehound: damage has no option '%s'." % key)
	damage.merge(options, true)
	var source: Node2D = options.get("source", targets.front() if targets else null)
	damage.source = source.id if source is LedgehoundEnemy else _targets.id_of(source, targets)
	return damage


func _make_enemy_node(kind: String) -> LedgehoundEnemy:
	var enemy: LedgehoundEnemy = _templates[kind].duplicate() if kind in _templates else LedgehoundEnemy.new()
	enemy.kind = kind
	return enemy


## Gives each enemy and prop a node, and frees the nodes of those that are gone. Returns those, by their ids.
func _update_enemy_nodes() -> Dictionary:
	var gone := _enemies.duplicate()
	for actor: Dictionary in _native.get_enemies() + _native.get_props():
		# After a snapshot is restored, an id may mean another enemy.
		if actor.id in gone and gone[actor.id].kind == actor.kind:
			gone.erase(actor.id)
		else:
			var enemy := _make_enemy_node(actor.kind)
			_adopt(enemy, actor.id)
			enemy.top_level = true
			add_child(enemy)
		_enemies[actor.id]._show(actor)
	for id: int in gone:
		if _enemies[id] == gone[id]:
			_enemies.erase(id)
		gone[id].queue_free()
	return gone


func _find_enemy(id: int, gone: Dictionary) -> LedgehoundEnemy:
	var enemy: Variant = _enemies.get(id, gone.get(id))
	return enemy if is_instance_valid(enemy) else null


func _announce(event: Dictionary, gone: Dictionary) -> void:
	var enemy := _find_enemy(event.actor, gone)
	event.enemy = enemy
	if event.kind == Event.DOOR:
		_drawing.forget_navigation()
	elif event.kind == Event.LIMIT_REACHED:
		push_error("Ledgehound: an enemy has reached the limit on %s." % event.name)
	elif enemy and event.kind == Event.SPAWNED:
		enemy_spawned.emit(enemy)
	elif enemy and event.kind == Event.DAMAGED:
		enemy.damaged.emit(event.value)
	elif enemy and event.kind == Event.DIED:
		enemy.died.emit()
		enemy_died.emit(enemy)
	event_happened.emit(event)

extends Node

const DEMO := preload("res://demo/demo.tscn")
## The demo's left ledge ends here, and a gap follows.
const LEFT_LEDGE := 328.0

## The errors that have been logged. Any that are left fail the test.
var errors: Array[String]


func test_the_hero_is_hunted_across_the_gaps_and_fights_back() -> void:
	var demo := _add(DEMO.instantiate())
	var world: LedgehoundWorld = demo.get_node("World")
	var hero: CharacterBody2D = demo.get_node("Hero")
	var stalker: LedgehoundEnemy = demo.get_node("Stalker")
	var animations := {}
	var sprite: AnimatedSprite2D = stalker.get_node("Sprite")
	stalker.animation_changed.connect(func(_animation: String) -> void: animations[String(sprite.animation)] = true)
	await _until(func() -> bool: return stalker.position.x < LEFT_LEDGE and stalker.is_on_floor, "the stalker crosses")
	await _until(func() -> bool: return hero.hp < hero.MAX_HP, "the hero is hit")
	_expect(animations.has_all(["run", "jump"]), "its sprite runs and jumps: %s" % animations)

	var deaths := []
	stalker.died.connect(func() -> void: deaths.append(stalker.hp))
	while not deaths:
		hero.hp = hero.MAX_HP
		hero.position = stalker.position + Vector2(-20, 0)
		hero.facing = 1
		hero.slash()
		await _frames(20)
	_expect(deaths == [0.0] and demo.kills >= 1, "it dies once, with no hp")
	var node_id := stalker.get_instance_id()
	await _until(func() -> bool: return not is_instance_id_valid(node_id), "its node is freed")
	_expect(world.save_replay("user://fight.replay"), "the run is saved")


func test_the_manuals_ten_lines_make_an_enemy_chase() -> void:
	var scene := _make_bare_scene()
	scene.set_script(preload("ten_lines.gd"))
	_add(scene)
	var world: LedgehoundWorld = get_tree().get_first_node_in_group(LedgehoundWorld.GROUP)
	var hit_targets := []
	world.target_hit.connect(func(target: Node2D, _hit: Dictionary) -> void: hit_targets.append(target))
	await _until(func() -> bool: return not hit_targets.is_empty(), "the player is hit")
	_expect(hit_targets[0] == scene.get_node("Player"), "the signal names the node")
	_expect(world.get_enemies()[0].has_node("EnemySprite"), "the enemy has the sprite")


func test_a_snapshot_brings_back_an_enemy_with_its_sprite() -> void:
	var demo := _add(DEMO.instantiate())
	var world: LedgehoundWorld = demo.get_node("World")
	var snapshot := world.take_snapshot()
	var place: Vector2 = demo.get_node("Shooter").global_position
	demo.get_node("Shooter").free()
	await _frames(2)
	_expect(world.get_enemies().size() == 2, "freeing a node removes its enemy")
	var back := []
	world.enemy_spawned.connect(back.append)
	world.restore_snapshot(snapshot)
	_expect(back.size() == 1 and back[0].has_node("Sprite") and back[0].global_position == place, "it is back")
	await _frames(2)
	_expect(world.get_enemies().size() == 3, "it is there once")


func test_a_copy_of_an_enemys_scene_has_each_child_once() -> void:
	var authored := LedgehoundEnemy.new()
	authored.add_child(Sprite2D.new(), true)
	authored.get_child(0).owner = authored
	var packed := PackedScene.new()
	packed.pack(authored)
	authored.free()
	ResourceSaver.save(packed, "user://enemy.tscn")
	var scene := _add(_make_bare_scene())
	var world := _add_world(scene)
	var placed: LedgehoundEnemy = load("user://enemy.tscn").instantiate()
	placed.position = Vector2(900, 576)
	scene.add_child(placed)
	placed.add_child(Timer.new())
	var copy := world.spawn("hunter", Vector2(950, 576))
	_expect(copy.get_child_count() == 1 and copy.get_child(0) is Sprite2D, "one sprite: %s" % [copy.get_children()])


func test_a_freed_prop_stays_gone_and_a_shrunken_target_stops_nothing() -> void:
	var demo := _add(DEMO.instantiate())
	var world: LedgehoundWorld = demo.get_node("World")
	var shrunken := Sprite2D.new()
	shrunken.texture = preload("res://demo/tiles.svg")
	shrunken.scale = Vector2.ZERO
	demo.add_child(shrunken)
	world.add_target(shrunken)
	world.spawn("prop.crate", Vector2(900, 576)).queue_free()
	await _frames(5)
	_expect(world.get_enemies().size() == 3, "only the enemies are left")


func test_routes_follow_cells_flips_and_doors() -> void:
	var scene := _add(_make_bare_scene())
	var layer: TileMapLayer = scene.get_node("TileMapLayer")
	var world := _add_world(scene)
	var moves := func() -> Array:
		var route := world.find_route("hunter", Vector2(900, 576), Vector2(150, 576))
		return route.map(func(step: Dictionary) -> String: return step.move)
	_expect("jump" in moves.call(), "it jumps the gaps")
	for column in range(7, 17):
		layer.set_cell(Vector2i(column, 12), 0, Vector2i(0, 0))
		layer.erase_cell(Vector2i(column, 10))
		layer.erase_cell(Vector2i(column, 11))
	# A hill of two slopes, of which the second is the first flipped.
	layer.set_cell(Vector2i(9, 11), 0, Vector2i(3, 0))
	layer.set_cell(Vector2i(10, 11), 0, Vector2i(3, 0), TileSetAtlasSource.TRANSFORM_FLIP_H)
	world.refresh_terrain()
	_expect(moves.call() == ["walk"], "it walks over a bridge and a hill: %s" % [moves.call()])
	world.add_door("gate", Rect2(700, -600, 20, 1176))
	_expect(moves.call() == [], "a door stops it")
	world.set_door_open("gate", true)
	_expect(moves.call() == ["walk"], "an open door does not")
	layer.set_cell(Vector2i(90, 12), 0, Vector2i(0, 0))
	world.refresh_terrain()
	_expect_error("1 cells outside")


func test_a_second_target_is_hunted_and_may_be_freed() -> void:
	var scene := _add(_make_bare_scene())
	var world := _add_world(scene)
	var other := Node2D.new()
	other.position = Vector2(860, 576)
	scene.add_child(other)
	world.add_target(scene.get_node("Player"))
	world.add_target(other)
	world.debug_draw = 127
	var enemy := world.spawn("hunter", Vector2(1000, 576))
	var hits := []
	world.target_hit.connect(func(target: Node2D, hit: Dictionary) -> void: hits.append([target, hit.enemy]))
	await _until(func() -> bool: return not hits.is_empty(), "a target is hit")
	_expect(hits[0] == [other, enemy], "it is the nearer one")
	other.free()
	await _frames(5)
	enemy.damage(2)
	await _frames(2)
	_expect(enemy.hp == enemy.max_hp - 2, "damage counts")


func test_saved_data_is_applied_and_mistakes_are_reported() -> void:
	var folder := DirAccess.create_temp("enemies")
	folder.make_dir("enemies")
	var file := folder.get_current_dir().path_join("enemies/imp.toml")
	_write(file, "[health]\nhp = 7")
	var world := _add_world(_add(_make_bare_scene()))
	world.data_folder = folder.get_current_dir()
	var imp := world.spawn("imp", Vector2(900, 576))
	_write(file, "[health]\nhp = 700")
	await _until(func() -> bool: return imp.max_hp == 700, "the saved hp is applied")
	_write(file, "[health]\nhp = 'lots'")
	await _until(func() -> bool: return not errors.is_empty(), "the mistake is noticed")
	_expect_error("imp.toml:2:6: error")
	var sprite: Node2D = world.get_node("../EnemySprite")
	_expect(world.spawn("impp", Vector2(900, 576), sprite) == null, "an unknown kind is refused")
	_expect(sprite.get_parent() == world.get_parent(), "its sprite stays where it was")
	_expect_error("did you mean 'imp'")
	await _frames(2)
	_expect(world.get_enemies() == [imp] and imp.max_hp == 700, "the enemy stays as it was")


func test_data_is_read_from_a_pack_as_in_an_exported_game() -> void:
	_write("user://packed.toml", "[health]\nhp = 77")
	var packer := PCKPacker.new()
	packer.pck_start("user://data.pck")
	packer.add_file("res://packed/enemies/imp.toml", "user://packed.toml")
	packer.flush()
	ProjectSettings.load_resource_pack("user://data.pck")
	var world := _add_world(_add(_make_bare_scene()))
	world.data_folder = "res://packed"
	var imp := world.spawn("imp", Vector2(900, 576))
	await _frames(2)
	_expect(imp and imp.max_hp == 77, "the packed enemy is there")


## The demo's terrain, with a plain node and a sprite, and nothing of the add-on.
func _make_bare_scene() -> Node2D:
	var scene := Node2D.new()
	var demo := DEMO.instantiate()
	var children := {TileMapLayer = demo.get_node("Terrain").duplicate(), Player = Node2D.new(), EnemySprite = Sprite2D.new()}
	demo.free()
	children.Player.position = Vector2(200, 576)
	for child_name: String in children:
		children[child_name].name = child_name
		scene.add_child(children[child_name])
	return scene


func _add(node: Node) -> Node:
	add_child(node)
	return node


func _add_world(scene: Node) -> LedgehoundWorld:
	var world := LedgehoundWorld.new()
	world.terrain = scene.get_node("TileMapLayer")
	scene.add_child(world)
	return world


func _write(file: String, text: String) -> void:
	FileAccess.open(file, FileAccess.WRITE).store_string(text)


func _frames(count: int) -> void:
	for frame in count:
		await get_tree().physics_frame


func _until(condition: Callable, what: String) -> void:
	for frame in 20 * Engine.physics_ticks_per_second:
		if condition.call():
			return
		await get_tree().physics_frame
	_expect(false, what)


func _expect(is_true: bool, what: String) -> void:
	if not is_true:
		push_error("Expected: " + what)


func _expect_error(words: String) -> void:
	var last: String = errors.pop_back() if errors else ""
	_expect(words in last, "an error with '%s', not '%s'" % [words, last])

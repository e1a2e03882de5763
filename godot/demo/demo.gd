extends Node2D

## Surfaces, links, chase ranges, attack ranges and paths.
const DEBUG_LINES := 2 | 4 | 8 | 16 | 32

var kills := 0
var _start := 0
@onready var _world: LedgehoundWorld = $World


func _ready() -> void:
	_world.target_hit.connect(func(target: Node2D, hit: Dictionary) -> void: target.take_hit(hit))
	_world.enemy_died.connect(func(_enemy: LedgehoundEnemy) -> void: kills += 1)
	_start = _world.take_snapshot()


func _process(_delta: float) -> void:
	$Status.text = "HP %d    Kills %d" % [$Hero.hp, kills]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and event.keycode == KEY_F1:
		_world.debug_draw ^= DEBUG_LINES
	elif event.is_pressed() and event.keycode == KEY_R:
		_world.restore_snapshot(_start)

extends CharacterBody2D
## The demo's own player. Only `slash` and `ledgehound_target` know of the add-on.

const RUN_SPEED := 340.0
const ACCELERATION := 3600.0
const GRAVITY := 2000.0
const JUMP_SPEED := 830.0
const MAX_HP := 6.0
const SLASH_SECONDS := 0.28
const HURT_SECONDS := 0.25
const INVULNERABLE_SECONDS := 1.0
const PIT_DEPTH := 900.0

@export var world: LedgehoundWorld

var hp := MAX_HP
var facing := 1
var _since_slash := INF
var _since_hit := INF
@onready var _start := position
@onready var _sprite: AnimatedSprite2D = $Sprite


func _physics_process(delta: float) -> void:
	_since_slash += delta
	_since_hit += delta
	velocity.y += GRAVITY * delta
	if _since_hit > HURT_SECONDS:
		_follow_input(delta)
	move_and_slide()
	if position.y > PIT_DEPTH or hp <= 0:
		position = _start
		velocity = Vector2.ZERO
		hp = MAX_HP
	_animate()


func slash() -> void:
	_since_slash = 0
	world.damage_area(Rect2(global_position + Vector2(0, -56), Vector2(84 * facing, 56)), 1, {source = self})


func take_hit(hit: Dictionary) -> void:
	if hit.amount > 0 and _since_hit >= INVULNERABLE_SECONDS:
		hp -= hit.amount
		velocity = hit.direction * hit.knockback + Vector2.UP * 200
		_since_hit = 0


func ledgehound_target() -> Dictionary:
	return {facing = facing, invulnerable = _since_hit < INVULNERABLE_SECONDS, attacking = _since_slash < SLASH_SECONDS}


func _follow_input(delta: float) -> void:
	var way := Input.get_axis("ui_left", "ui_right")
	velocity.x = move_toward(velocity.x, way * RUN_SPEED, ACCELERATION * delta)
	facing = int(signf(way)) if way else facing
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = -JUMP_SPEED
	if Input.is_physical_key_pressed(KEY_X) and _since_slash > SLASH_SECONDS:
		slash()


func _animate() -> void:
	var animation := "idle"
	if _since_hit < HURT_SECONDS:
		animation = "hurt"
	elif _since_slash < SLASH_SECONDS:
		animation = "attack"
	elif not is_on_floor():
		animation = "jump" if velocity.y < 0 else "fall"
	elif velocity.x:
		animation = "run"
	if _sprite.animation != animation or _since_slash == 0:
		_sprite.play(animation)
	_sprite.scale.x = absf(_sprite.scale.x) * facing
	_sprite.modulate.a = 0.55 if _since_hit < INVULNERABLE_SECONDS else 1.0

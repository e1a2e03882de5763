class_name LedgehoundEnemy
extends Node2D
## One enemy or prop of a [LedgehoundWorld], which moves it. Its origin is the middle of its feet.
##
## Give it any children, drawn facing right. An [AnimatedSprite2D] among them plays the animations that it has, such as
## run, jump or bite_windup, in time with the enemy. With no children it is drawn as a box. The node is freed when its
## corpse is gone, and freeing it removes the enemy.

signal damaged(amount: float)
signal died
signal animation_changed(animation: String)

enum State { IDLE, PATROL, WANDER, ALERT, APPROACH, ATTACK, CHASE, RETURN, HURT, STAGGER, DEAD }

const GROUNDED_FLAG := 1
const HIDDEN_FLAG := 2
## What a sprite plays in place of an animation that it lacks. After that comes idle.
const FALLBACK_ANIMATIONS := {
	walk = "run", run = "walk", climb = "walk", fall = "jump", jump = "fall", air_jump = "jump", stagger = "hurt",
	death = "hurt", crouch = "windup", swing = "windup", slump = "recovery", roar = "alert",
}

## The name of its file in the data, such as "hunter".
@export var kind := "hunter"
## -1 for left, and 1 for right.
@export_enum("Left:-1", "Right:1") var facing := -1
## By default the first in the tree.
@export var world: LedgehoundWorld

## These are set by the world in each physics frame.
var id := 0
var state := State.IDLE
var animation := ""
## Usually the running ability, or "".
var animation_variant := ""
var hp := 0.0
var max_hp := 0.0
var size := Vector2.ZERO
var velocity := Vector2.ZERO
var is_on_floor := false

## How many children it had before any script was ready, or -1 until it enters the tree.
var _authored_child_count := -1
@onready var _own_scale := global_scale.abs()


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE and _authored_child_count < 0:
		_authored_child_count = get_child_count()
	elif what == NOTIFICATION_READY and id == 0:
		add_to_group(LedgehoundWorld.WAITING_GROUP)
	elif what == NOTIFICATION_PREDELETE and is_instance_valid(world):
		world._unregister(self)


func _draw() -> void:
	if get_child_count() == 0:
		draw_rect(Rect2(Vector2(-size.x / 2, -size.y), size), Color("e8604f", 0.4 if state == State.DEAD else 1.0))


## It goes through shields, poise and reactions. [method LedgehoundWorld.damage_area] lists the options.
func damage(amount: float, options := {}) -> void:
	var own: LedgehoundWorld = world if world else get_tree().get_first_node_in_group(LedgehoundWorld.GROUP)
	if own:
		own._damage(self, amount, options)


## Without the children that scripts have added, as they will add them again.
func _make_fresh_copy() -> LedgehoundEnemy:
	var copy: LedgehoundEnemy = duplicate()
	if _authored_child_count >= 0:
		for child in copy.get_children().slice(_authored_child_count):
			child.free()
	return copy


func _show(actor: Dictionary) -> void:
	if actor.size != size or actor.state != state:
		queue_redraw()
	facing = actor.facing
	state = actor.state
	hp = actor.hp
	max_hp = actor.max_hp
	size = actor.size
	velocity = actor.velocity
	is_on_floor = actor.flags & GROUNDED_FLAG != 0
	visible = actor.flags & HIDDEN_FLAG == 0
	var to_feet := Vector2(0, size.y / 2)
	var feet: Vector2 = actor.position - to_feet + to_feet.rotated(actor.angle)
	global_transform = Transform2D(actor.angle, _own_scale * Vector2(facing, 1), 0, feet)
	var has_changed: bool = actor.animation != animation or actor.animation_variant != animation_variant
	animation = actor.animation
	animation_variant = actor.animation_variant
	for child in get_children():
		if child is AnimatedSprite2D and child.sprite_frames:
			_pose_sprite(child, actor.animation_seconds, actor.animation_duration)
	if has_changed:
		animation_changed.emit(animation)


func _pose_sprite(sprite: AnimatedSprite2D, seconds: float, duration: float) -> void:
	var frames := sprite.sprite_frames
	for tag: String in [animation_variant + "_" + animation, animation, FALLBACK_ANIMATIONS.get(animation, ""), "idle"]:
		if not frames.has_animation(tag):
			continue
		var count := frames.get_frame_count(tag)
		var frame := floori(seconds * frames.get_animation_speed(tag))
		# An attack's animation is stretched over its phase. The others may finish early.
		if duration > 0:
			var stretched := floori(seconds / duration * count)
			frame = stretched if animation in ["windup", "attack", "recovery"] else maxi(frame, stretched)
		sprite.pause()
		sprite.animation = tag
		var loops := duration == 0 and frames.get_animation_loop(tag)
		sprite.frame = posmod(frame, maxi(count, 1)) if loops else clampi(frame, 0, count - 1)
		return

extends RefCounted
## Describes nodes as the library's targets. A node keeps its id for as long as it is in the list.

const FLAGS := {invulnerable = 1, hidden = 2, attacking = 4, dashing = 8}
const OTHER_KEYS := ["box", "velocity", "facing", "team", "hp_lost_ratio"]
## In tiles, for a node with no shape and no sprite.
const DEFAULT_SIZE := Vector2(0.7, 0.9)

## The first has the id -1, the second -2, and so on. A free id has null.
var _nodes: Array = []
var _last_states: Dictionary[int, Dictionary] = {}


func describe(listed: Array[Node2D], tile_size: float, delta: float) -> Array:
	_assign_ids(listed)
	var states: Dictionary[int, Dictionary] = {}
	for index in _nodes.size():
		var node := node_of(-1 - index)
		if node and node.is_inside_tree():
			var key := node.get_instance_id()
			states[key] = _describe_node(node, _last_states.get(key, {}), tile_size, delta)
			states[key].id = -1 - index
	_last_states = states
	# One that is scaled to nothing is not there.
	return states.values().filter(func(state: Dictionary) -> bool: return minf(state.box.size.x, state.box.size.y) > tile_size / 100)


func node_of(id: int) -> Node2D:
	return _nodes[-1 - id] if is_instance_valid(_nodes[-1 - id]) else null


## 0 for a node that is no target.
func id_of(node: Node2D, listed: Array[Node2D]) -> int:
	_assign_ids(listed)
	return -1 - _nodes.find(node) if node else 0


func _assign_ids(listed: Array[Node2D]) -> void:
	for index in range(listed.size() - 1, -1, -1):
		if not is_instance_valid(listed[index]):
			listed.remove_at(index)
	for index in _nodes.size():
		if not is_instance_valid(_nodes[index]) or _nodes[index] not in listed:
			_nodes[index] = null
	for node in listed:
		if node not in _nodes:
			if null not in _nodes:
				_nodes.append(null)
			_nodes[_nodes.find(null)] = node


func _describe_node(node: Node2D, last: Dictionary, tile_size: float, delta: float) -> Dictionary:
	var box := _find_box(node, tile_size)
	var velocity: Variant = node.linear_velocity if node is RigidBody2D else node.get("velocity")
	if velocity is not Vector2:
		velocity = (node.global_position - last.origin) / delta if last and delta > 0 else Vector2.ZERO
	var facing: int = signi(roundi(velocity.x)) if absf(velocity.x) >= 1 else last.get("facing", 1)
	var state := {origin = node.global_position, box = box, velocity = velocity, facing = facing, flags = 0}
	var own: Dictionary = node.call("ledgehound_target") if node.has_method("ledgehound_target") else {}
	for key: String in own:
		if key in FLAGS:
			state.flags |= FLAGS[key] if own[key] else 0
		elif key in OTHER_KEYS:
			state[key] = own[key]
		else:
			push_error("Ledgehound: a target has no '%s'." % key)
	return state


func _find_box(node: Node2D, tile_size: float) -> Rect2:
	var parts := [node] + node.get_children()
	for part: Node in parts:
		if part is CollisionShape2D and part.shape and not part.disabled:
			return part.global_transform * part.shape.get_rect()
		if part is CollisionPolygon2D and part.polygon and not part.disabled:
			var bounds := Rect2(part.polygon[0], Vector2.ZERO)
			for point: Vector2 in part.polygon:
				bounds = bounds.expand(point)
			return part.global_transform * bounds
	for part: Node in parts:
		if part is Sprite2D and part.texture:
			return part.global_transform * part.get_rect()
	var size := DEFAULT_SIZE * tile_size
	return Rect2(node.global_position - Vector2(size.x / 2, size.y), size)

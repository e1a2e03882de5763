extends RefCounted
## Reads a [TileMapLayer] as the library's terrain.
##
## A tile is its collision polygons. If the tile set has a custom data layer "ledgehound" of strings, a tile can instead
## be a whole cell of solid, one_way, ladder, hazard or forbidden.

enum TerrainMaterial { SOLID, ONE_WAY, LADDER, HAZARD, FORBIDDEN }

const CUSTOM_DATA := "ledgehound"
## The lh_tile that is a whole cell of a material.
const WHOLE_TILES := {TerrainMaterial.SOLID: 1, TerrainMaterial.ONE_WAY: 2, TerrainMaterial.LADDER: 3}
const HALF_TILE := Vector2(0.5, 0.5)
## Free tiles around the used cells. The terrain has walls at its sides and a pit below.
const MARGIN_AT_SIDES := 8
const MARGIN_ABOVE := 12
const MARGIN_BELOW := 2

var tile_size: float
## The top left corner.
var origin: Vector2
var doors: Array[Dictionary] = []

var _layer: TileMapLayer
var _physics_layer: int
var _size: Vector2i
var _tiles := PackedByteArray()
var _shapes: Array[Dictionary] = []


func _init(layer: TileMapLayer, physics_layer: int, wanted_tile_size: float, wanted_bounds: Rect2) -> void:
	_layer = layer
	_physics_layer = physics_layer
	var cell := Vector2(layer.tile_set.tile_size)
	tile_size = wanted_tile_size if wanted_tile_size > 0 else cell.x * absf(layer.global_scale.x)
	var used := Rect2(layer.get_used_rect())
	var bounds := layer.global_transform * Rect2(used.position * cell, used.size * cell)
	var margins := Vector4(MARGIN_AT_SIDES, MARGIN_ABOVE, MARGIN_AT_SIDES, MARGIN_BELOW) * tile_size
	bounds = wanted_bounds if wanted_bounds.has_area() else bounds.grow_individual(margins.x, margins.y, margins.z, margins.w)
	origin = (bounds.position - layer.global_position).snappedf(tile_size) + layer.global_position
	_size = Vector2i(((bounds.end - origin) / tile_size - Vector2(0.001, 0.001)).ceil())
	read_cells()
	if _shapes.is_empty() and _tiles.count(0) == _tiles.size():
		push_warning("Ledgehound: no tile of %s has a polygon on physics layer %d." % [layer.name, physics_layer])


func describe() -> Dictionary:
	return {width = _size.x, height = _size.y, tiles = _tiles, shapes = _shapes, doors = doors}


func read_cells() -> void:
	_tiles.resize(_size.x * _size.y)
	_tiles.fill(0)
	_shapes.clear()
	var bounds := Rect2(origin, _size * tile_size)
	var cells_outside := 0
	for cell in _layer.get_used_cells():
		var data := _layer.get_cell_tile_data(cell)
		if not bounds.has_point(_layer.to_global(_layer.map_to_local(cell))):
			cells_outside += 1
		elif data:
			_read_cell(cell, data)
	if cells_outside > 0:
		push_warning("Ledgehound: enemies cannot go to %d cells outside %s; set the world's bounds." % [cells_outside, bounds])


func _read_cell(cell: Vector2i, data: TileData) -> void:
	var to_global := _layer.global_transform.translated_local(_layer.map_to_local(cell))
	var named: String = str(data.get_custom_data(CUSTOM_DATA)) if data.has_custom_data(CUSTOM_DATA) else ""
	if named.to_upper() in TerrainMaterial:
		var half := Vector2(_layer.tile_set.tile_size) / 2
		var corners := PackedVector2Array([-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)])
		_add_polygon(to_global * corners, TerrainMaterial[named.to_upper()])
	elif named:
		push_error("Ledgehound: the tile at %s is '%s', which is not one of %s." % [cell, named, str(TerrainMaterial.keys()).to_lower()])
	elif _physics_layer < _layer.tile_set.get_physics_layers_count():
		for index in data.get_collision_polygons_count(_physics_layer):
			var points := data.get_collision_polygon_points(_physics_layer, index)
			var is_one_way := data.is_collision_polygon_one_way(_physics_layer, index)
			if points.size() >= 3:
				_add_polygon(to_global * _flips_of(cell) * points, TerrainMaterial.ONE_WAY if is_one_way else TerrainMaterial.SOLID)


func _flips_of(cell: Vector2i) -> Transform2D:
	var swap := Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) if _layer.is_cell_transposed(cell) else Transform2D()
	return swap.scaled(Vector2(-1 if _layer.is_cell_flipped_h(cell) else 1, -1 if _layer.is_cell_flipped_v(cell) else 1))


## One that fills a tile of the grid becomes that tile, which is much cheaper than a shape.
func _add_polygon(points: PackedVector2Array, material: TerrainMaterial) -> void:
	var middle := Vector2.ZERO
	for point in points:
		middle += (point - origin) / tile_size / points.size()
	var tile := Vector2i(middle.floor())
	var fills_tile := material in WHOLE_TILES and points.size() == 4 and Rect2i(Vector2i.ZERO, _size).has_point(tile)
	for point in points:
		var from_middle := (point - origin) / tile_size - Vector2(tile) - HALF_TILE
		fills_tile = fills_tile and from_middle.abs().distance_to(HALF_TILE) < 0.001
	if fills_tile and _tiles[tile.y * _size.x + tile.x] == 0:
		_tiles[tile.y * _size.x + tile.x] = WHOLE_TILES[material]
	else:
		_shapes.append({points = points, is_polygon = true, material = material})

extends Node2D
## Draws a world's shots, warnings and debug lines.

## By lh_line_kind.
const LINE_COLORS := {
	1: Color("ffffff80"), 2: Color("3fe0c5"), 4: Color("7cc4ff99"), 8: Color("ffc24766"), 16: Color("ff5a4f66"),
	32: Color("ffffff"), 64: Color("b6ff9e"),
}
## The kinds that are slow to get, and seldom change.
const NAVIGATION_LINES := 1 | 2 | 4
const WARNING_COLOR := Color("ff5a4f")

var _navigation_lines := {}
var _navigation_kinds := 0
var _moving_lines := {}
var _enemy_kinds := {}
var _shots := []
var _telegraphs := []
var _tile_size := 1.0


func _init() -> void:
	top_level = true
	z_index = 100


func note_kind(kind: String) -> void:
	if kind not in _enemy_kinds:
		_enemy_kinds[kind] = true
		forget_navigation()


func forget_navigation() -> void:
	_navigation_kinds = -1


func refresh(native: LedgehoundNative, line_kinds: int, draws_threats: bool, tile_size: float) -> void:
	if _navigation_kinds != line_kinds & NAVIGATION_LINES:
		_navigation_kinds = line_kinds & NAVIGATION_LINES
		_navigation_lines = _get_lines_by_kind(native, _navigation_kinds)
	_moving_lines = _get_lines_by_kind(native, line_kinds & ~NAVIGATION_LINES)
	_shots = native.get_shots() if draws_threats else []
	_telegraphs = native.get_telegraphs() if draws_threats else []
	_tile_size = tile_size
	queue_redraw()


func _draw() -> void:
	for lines: Dictionary in [_navigation_lines, _moving_lines]:
		for kind: int in lines:
			draw_multiline(lines[kind], LINE_COLORS[kind])
	# A hitbox that moves is many areas, which would add up to an opaque one.
	var counts := {}
	for telegraph: Dictionary in _telegraphs:
		counts[telegraph.owner] = counts.get(telegraph.owner, 0) + 1
	for telegraph: Dictionary in _telegraphs:
		var color := Color(WARNING_COLOR, (0.15 + 0.3 * telegraph.progress) / sqrt(counts[telegraph.owner]))
		_draw_area(telegraph.area, color)
		if telegraph.velocity:
			var start: Vector2 = telegraph.area.centre
			draw_line(start, start + telegraph.velocity.normalized() * 1.5 * _tile_size, color, _tile_size / 16)
	for shot: Dictionary in _shots:
		_draw_area(shot.area, Color.hex(shot.color << 8 | 0xdd))


func _draw_area(area: Dictionary, color: Color) -> void:
	const CORNERS := 24
	var points := PackedVector2Array()
	for corner in CORNERS:
		var way := Vector2.from_angle(TAU * (corner + 0.5) / CORNERS)
		var point: Vector2 = area.centre + (way.sign() * area.size / 2 + way * area.radius).rotated(area.angle)
		points.append(point.clamp(area.bounds.position, area.bounds.end))
	var outline := Geometry2D.convex_hull(points).slice(1)
	if outline.size() >= 3:
		draw_colored_polygon(outline, color)


func _get_lines_by_kind(native: LedgehoundNative, kinds: int) -> Dictionary:
	var by_kind := {}
	for line: Dictionary in native.get_debug_lines(kinds) if kinds else []:
		by_kind.get_or_add(line.kind, PackedVector2Array()).append_array([line.from, line.to])
	return by_kind

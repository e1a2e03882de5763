extends AnimatedSprite2D
## Loads one of the game's sprite sheets, which are in Aseprite's format, with its feet at the origin. In a game of your
## own this is just an [AnimatedSprite2D].

@export var sheet := "hunter"
## In pixels.
@export var body_height := 43.0


func _ready() -> void:
	var json: Dictionary = load("res://demo/sprites/%s.json" % sheet).data
	var image: Texture2D = load("res://demo/sprites/%s.png" % sheet)
	sprite_frames = SpriteFrames.new()
	for tag: Dictionary in json.meta.frameTags:
		sprite_frames.add_animation(tag.name)
		sprite_frames.set_animation_speed(tag.name, 1000 / json.frames[tag.from].duration)
		sprite_frames.set_animation_loop(tag.name, tag.name in ["idle", "walk", "run", "fall", "fly", "stagger"])
		for frame: Dictionary in json.frames.slice(tag.from, tag.to + 1):
			var texture := AtlasTexture.new()
			texture.atlas = image
			texture.region = _to_rect(frame.frame)
			var untrimmed := Vector2(frame.sourceSize.w, frame.sourceSize.h)
			texture.margin = Rect2(_to_rect(frame.spriteSourceSize).position, untrimmed - texture.region.size)
			sprite_frames.add_frame(tag.name, texture)
	var body := _to_rect(json.meta.slices[0].keys[0].bounds)
	centered = false
	offset = -Vector2(body.get_center().x, body.end.y)
	scale = Vector2.ONE * body_height / body.size.y


func _to_rect(json: Dictionary) -> Rect2:
	return Rect2(json.x, json.y, json.w, json.h)

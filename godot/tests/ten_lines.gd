extends Node2D

func _ready():
	var world := LedgehoundWorld.new()
	world.terrain = $TileMapLayer
	add_child(world)
	world.add_target($Player)
	world.spawn("hunter", Vector2(550, 480), $EnemySprite)
	world.target_hit.connect(func(target, hit): print(target.name, " takes ", hit.amount))

# The twin of Rows.py.
extends Node2D


func _process(_delta: float) -> void:
	pass


func move(calls: int) -> void:
	for index in calls:
		set_position(Vector2(index, 1.0))


func write(calls: int) -> void:
	var label: Label = get_node("Label")
	var texts: Array[String] = ["Score 120", "Score 125"]
	for index in calls:
		label.set_text(texts[index & 1])


func upload(calls: int) -> void:
	var image := Image.create_empty(96, 128, false, Image.FORMAT_RGBA8)
	var pixels := image.get_data()
	for index in calls:
		pixels[0] = index & 255  # The image shares the array, so this write makes the one copy.
		image.set_data(96, 128, false, Image.FORMAT_RGBA8, pixels)


func find(calls: int) -> void:
	for index in calls:
		get_node("Label")

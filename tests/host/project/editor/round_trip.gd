# Does what a designer would: opens a scene, edits a property and a script, saves both. Prints what it saw.
@tool
extends EditorPlugin


func _enter_tree() -> void:
	await frames(10)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames(1)
	EditorInterface.open_scene_from_path("res://scenes/probe.tscn")
	await frames(5)
	var probe := EditorInterface.get_edited_scene_root()
	var seen := {"default": probe.get("armed"), "stored": probe.get("lives"), "signal": probe.has_signal("hit")}
	seen["method"] = probe.has_method("on_pressed")
	seen["running"] = probe.get_minimum_size() != Vector2.ZERO
	probe.set("lives", 8)
	EditorInterface.save_scene_as(probe.scene_file_path, false)  # A thumbnail would need a renderer.

	var recipe: Script = load("res://scripts/Recipe.py")
	EditorInterface.edit_script(recipe)
	await frames(5)
	var text: CodeEdit = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
	text.text += "    litres: float = 2.5\n"
	recipe.source_code = text.text
	ResourceSaver.save(recipe)
	seen["added"] = recipe.get_property_default_value("litres")
	print("SEEN ", JSON.stringify(seen))
	await frames(5)
	get_tree().quit()


func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame

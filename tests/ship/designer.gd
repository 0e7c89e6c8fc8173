# Does what a designer would in the editor, and prints what it saw as "SEEN name json" lines.
@tool
extends EditorPlugin

# The editor works these out from a node's parent, so they may change or go on saving.
const LAYOUT := ["layout_mode", "anchors_preset", "offset_", "anchor_", "grow_", "render_target_update_mode"]


func _enter_tree() -> void:
	await frames(10)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await frames(1)
	await save_every_scene()
	await use_the_inspector_and_signals()
	await run_the_game()
	print("BREAKING")
	await break_a_script()
	get_tree().quit()


func save_every_scene() -> void:
	var lost := []
	var unthemed := []
	var scripts := 0
	var paths := scenes_under("res://scenes")
	for path in paths:
		var before: PackedScene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		var root := await open(path)
		if lacks_theme(root):
			unthemed.append(path)
		EditorInterface.save_scene_as(path, false)  # A thumbnail would need a renderer.
		await frames(1)
		EditorInterface.close_scene()
		var after: PackedScene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		var saved := after.instantiate()
		var state := before.get_state()
		for index in state.get_node_count():
			var node := saved.get_node_or_null(state.get_node_path(index))
			for property in state.get_node_property_count(index):
				var key := state.get_node_property_name(index, property)
				var value = state.get_node_property_value(index, property)
				scripts += int(key == "script")
				if node == null or not (is_layout(key) or same(value, node.get(key))):
					var now = node.get(key) if node else "no node"
					lost.append("%s %s %s: %s became %s" % [path, state.get_node_path(index), key, value, now])
		if after.get_state().get_connection_count() != state.get_connection_count():
			lost.append("%s: a connection" % path)
		saved.free()
	seen("scenes", {"count": paths.size(), "scripts": scripts, "lost": lost, "unthemed": unthemed})


func use_the_inspector_and_signals() -> void:
	var lamp := await open("res://lamp/lamp.tscn")
	EditorInterface.inspect_object(lamp)
	await frames(5)
	var shown := {}
	for row in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		shown[row.get_edited_property()] = row
	if "watts" in shown:
		shown["watts"].emit_changed("watts", 75)

	# What the dialog does when its Connect button is pressed.
	lamp.get_node("Switch").connect("toggled", Callable(lamp, "_on_switch_toggled"), CONNECT_PERSIST)
	editor_node().emit_signal("script_add_function_request", lamp, "_on_switch_toggled", PackedStringArray(["on:bool"]))
	await frames(5)
	var opened := EditorInterface.get_script_editor().get_current_script()
	EditorInterface.save_scene_as(lamp.scene_file_path, false)
	await frames(5)
	seen("lamp", {"inspector": shown.keys(), "opened": opened.resource_path if opened else ""})


func run_the_game() -> void:
	EditorInterface.play_main_scene()
	await frames(5)
	var started := EditorInterface.is_playing_scene()
	while EditorInterface.is_playing_scene():
		await get_tree().create_timer(0.2).timeout
	seen("run", started)


func break_a_script() -> void:
	var script: Script = load("res://lamp/Lamp.py")
	EditorInterface.edit_script(script)
	await frames(5)
	var text: CodeEdit = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
	var good := text.text
	for source in ["\n\ndef broken(:\n" + good, good]:
		text.text = source
		script.source_code = source
		ResourceSaver.save(script)
		await frames(5)
		EditorInterface.save_scene_as("res://lamp/lamp.tscn", false)
	seen("mended", EditorInterface.get_edited_scene_root().get("watts"))


func open(path: String) -> Node:
	EditorInterface.open_scene_from_path(path)
	await frames(2)
	return EditorInterface.get_edited_scene_root()


func lacks_theme(root: Node) -> bool:
	var font: Font = load("res://assets/theme.tres").default_font
	for node in [root] + root.find_children("*", "Control"):
		if (node is Label or node is Button) and node.get_theme_default_font() != font:
			return true
	return false


func same(stored, now) -> bool:
	if stored is Resource and now is Resource:
		if not stored.is_built_in():
			return stored.resource_path == now.resource_path
		for property in stored.get_property_list():
			var key: String = property["name"]
			if property["usage"] & PROPERTY_USAGE_STORAGE and not same(stored.get(key), now.get(key)):
				return false
		return true
	if typeof(stored) in [TYPE_INT, TYPE_FLOAT] and typeof(now) in [TYPE_INT, TYPE_FLOAT]:
		return is_equal_approx(stored, now)
	return str(stored) == str(now) or (stored == null and now == null)


func is_layout(key: String) -> bool:
	return LAYOUT.any(func(start: String) -> bool: return key.begins_with(start))


func scenes_under(folder: String) -> Array:
	var paths := []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".tscn"):
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths += scenes_under(folder.path_join(inner))
	return paths


func editor_node() -> Node:
	return get_tree().root.find_children("*", "EditorNode", false, false)[0]


func seen(what: String, facts) -> void:
	print("SEEN ", what, " ", JSON.stringify(facts))


func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame

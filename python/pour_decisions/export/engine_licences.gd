# Writes the engine's version, its licence and those of the libraries built into it.
extends SceneTree


func _initialize() -> void:
	var file := FileAccess.open("licences.txt", FileAccess.WRITE)
	file.store_line("{major}.{minor}.{patch}".format(Engine.get_version_info()))
	file.store_line(Engine.get_license_text())
	for component in Engine.get_copyright_info():
		file.store_line(component["name"])
		for part in component["parts"]:
			for holder in part["copyright"]:
				file.store_line("  Copyright " + holder)
			file.store_line("  Licence: " + part["license"])
	var licences := Engine.get_license_info()
	for title in licences:
		file.store_line("\n== %s ==\n\n%s" % [title, licences[title]])
	file.close()
	quit()

# Times each row in both languages, in turns, and prints the best round of each in microseconds per call.
extends Node

const CALLS := 2000


func _ready() -> void:
	var best := {}
	var crowds := {"Python": crowd($Python.get_script()), "GDScript": crowd($GDScript.get_script())}
	var unscripted := crowd(null)
	for round in int(OS.get_cmdline_user_args()[0]):
		keep_best(best, "walk", time(unscripted.propagate_notification.bind(NOTIFICATION_PROCESS)))
		for language in crowds:
			for row in ["move", "write", "upload", "find"]:
				keep_best(best, language + " " + row, time(Callable(get_node(language), row).bind(CALLS)))
			# Sent from here, so that each Python callback has to take the GIL, as in a real frame.
			var process: Callable = crowds[language].propagate_notification.bind(NOTIFICATION_PROCESS)
			keep_best(best, language + " process", time(process))
	for language in crowds:
		best[language + " process"] -= best["walk"]
	print("TIMES ", JSON.stringify(best))
	get_tree().quit()


func crowd(script: Script) -> Node:
	var parent := Node.new()
	for index in CALLS:
		var node := Node2D.new()
		node.set_script(script)
		parent.add_child(node)
	add_child(parent)
	return parent


func time(action: Callable) -> float:
	var start := Time.get_ticks_usec()
	action.call()
	return float(Time.get_ticks_usec() - start) / CALLS


func keep_best(best: Dictionary, key: String, microseconds: float) -> void:
	best[key] = minf(best.get(key, INF), microseconds)

# The other side of the border: how a Python script looks from another language.
extends Node

var hits := []


func on_hit(amount: int) -> void:
	hits.append(amount)


func use_parent() -> Array:
	var probe = get_parent()
	probe.speed += 1.0
	probe.hit.emit(9)
	var method: Callable = probe.echo
	return [probe.speed, method.call("by reference"), probe.echo(&"name")]

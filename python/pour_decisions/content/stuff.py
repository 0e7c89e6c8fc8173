"""Stuff is how an effect names materials: one id, a phase, `loose`, `element` or `any`."""

from pour_decisions.content.chemistry import Material


def is_stuff(material: Material, stuff: str) -> bool:
    """Air and walls belong to no group, so no effect digs through the beaker by accident."""
    if material.id == stuff or material.id in ("air", "wall"):
        return material.id == stuff
    match stuff:
        case "any":
            return True
        case "element":
            return material.element
        case "loose":
            return material.phase in ("powder", "liquid")
        case _:
            return material.phase == stuff

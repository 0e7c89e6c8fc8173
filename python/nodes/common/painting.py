"""Tells a shader that draws one material which one it is."""

from py4godot.classes.core import Color
from py4godot.classes.ShaderMaterial import ShaderMaterial

from nodes.support.engine import colour
from nodes.support.motifs import motif_of


def paint(shader: ShaderMaterial, material: str, code: str, pattern: int) -> None:
    rows = [row / 255 for row in motif_of(material)]
    shader.set_shader_parameter("colour", colour(code))
    shader.set_shader_parameter("pattern", int(pattern))
    shader.set_shader_parameter("motif_upper", Color.new4(*rows[:4]))
    shader.set_shader_parameter("motif_lower", Color.new4(*rows[4:]))

from py4godot.classes import gdclass
from py4godot.classes.Resource import Resource


@gdclass
class Recipe(Resource):
    grams: int = 1

from py4godot.classes import gdclass
from py4godot.classes.Node import Node


@gdclass
class Ledger(Node):
    balance: int = 12

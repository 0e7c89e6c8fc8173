from py4godot.classes import gdclass
from py4godot.classes.Control import Control
from py4godot.classes.core import Array, Color, Rect2, Vector2
from py4godot.classes.Gradient import Gradient
from py4godot.classes.Node import Node
from py4godot.hints.EnumHint import EnumHint
from py4godot.hints.FlagHint import FlagHint
from py4godot.hints.RangeHint import RangeHint
from py4godot.methods import private
from py4godot.properties import gdproperty
from py4godot.signals import SignalArg, signal


@gdclass
class Probe(Control):
    speed: float = 1.5
    title: str = "untitled"
    armed: bool = True
    aim: Vector2 = Vector2.new3(1, 2)
    bag: Array
    target: Node = None
    gradient: Gradient = None
    lives = gdproperty(int, 4, RangeHint(0, 10, 1))
    mood = gdproperty(int, 0, EnumHint(["calm", "wild"]))
    layers = gdproperty(int, 0, FlagHint("sand", "water"))
    LIMIT: int = 3
    _secret: int = 5
    plain = 6

    hit = signal([SignalArg("amount", int)])

    def __init__(self):
        super().__init__()
        self.armed = False
        self.seen = []

    def _enter_tree(self):
        self.seen.append("enter_tree")

    def _ready(self):
        super()._ready()
        self.seen.append("ready")

    def _exit_tree(self):
        self.seen.append("exit_tree")

    def _process(self, delta):
        self.seen.append("process")

    def _physics_process(self, delta):
        self.seen.append("physics_process")

    def _draw(self):
        self.draw_rect(Rect2.new4(0, 0, 4, 4), Color.RED)
        self.seen.append("draw")

    def _input(self, event):
        self.seen.append(f"input {type(event).__name__}")

    def _gui_input(self, event):
        self.seen.append(f"gui_input {type(event).__name__}")

    def _unhandled_input(self, event):
        self.seen.append(f"unhandled_input {type(event).__name__}")

    def _get_minimum_size(self):
        return Vector2.new3(11, 13)

    def on_pressed(self):
        self.seen.append("pressed")

    @private
    def on_hit(self, amount):
        self.seen.append(amount)

    def echo(self, value):
        return value

    def run(self):
        return self.action()

"""Plays the Circuit's board as a person would, with one device."""

from nodes.circuit.question import Panel, Question
from pour_decisions.circuit.actions import BuyStones, Pour, SellStones

_KEYS = {"left": "Left", "right": "Right", "up": "Up", "down": "Down", "a": "Return", "b": "Escape", "y": "r"}


def named_options(question):
    for group, name in (("cards", "Hand/Card"), ("offers", "Offer"), ("choices", "Choice")):
        yield from ((f"{name}{index + 1}", option) for index, option in enumerate(getattr(question, group)))
    yield from ((f"Seat{seat + 1}", option) for seat, option in question.seats.items())
    yield from ((name, option) for name, option in (("GoOn", question.go_on), ("Other", question.other)) if option)
    yield from ((f"Tile{tile}", option) for tile, option in question.tiles.items())


def presses_for(question, action):
    """The controls to press in turn; None if none lead to it. A trade is rounded down to a whole lot."""
    if question.topic == "hand_over":
        return ["ShowHand"]
    if isinstance(action, Pour):
        return ["AimArea"]
    if isinstance(action, BuyStones | SellStones) and question.panel is Panel.MARKET:
        lot = "Ten" if action.count >= 10 else "Five" if action.count >= 5 else "One"
        return [lot, f"{action.element.title()}/Lines/{'Buy' if isinstance(action, BuyStones) else 'Sell'}"]
    for name, option in named_options(question):
        if option.answer == action:
            return [name]
        if isinstance(option.answer, Question) and (rest := presses_for(option.answer, action)):
            return [name, *rest]
    return None


class Person:
    def __init__(self, window, device):
        self.window, self.device = window, device

    def tap(self, *buttons):
        if self.device == "pad":
            self.window.pad(*buttons)
        else:
            self.window.keys(*(_KEYS[button] for button in buttons))

    def press(self, *names):
        for name in names:
            self.window.settle()
            if self.device == "mouse":
                self.window.click(name)
            else:
                self.tap(*self.window.call("circuit_board_jobs.way_to", name), "a")

    def decide(self):
        """Does what the greedy bot would. False if nothing is being asked."""
        names = self.window.call("circuit_board_jobs.advice")
        self.press(*names or ())
        self.window.look()
        return names is not None

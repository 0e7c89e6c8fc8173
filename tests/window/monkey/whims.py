"""What the monkey does next. Each whim is a generator, and `yield` lets a frame pass."""

from py4godot.classes.BaseButton import BaseButton
from py4godot.classes.Control import Control, FocusMode, MouseFilter
from tests.window.inside import frames
from tests.window.monkey.hands import LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP

from nodes.support.engine import children, xy
from nodes.support.settings import SETTINGS
from pour_decisions.storage.settings_controls import ACTIONS, BUTTONS, KEYS, Where

_HEARD_IN = {"lab": Where.RUN, "circuit": Where.CIRCUIT | Where.MENUS, "shrine": Where.SHRINE}
_SIDES = ("left", "right", "up", "down")
_SIZES = ((1280, 720), (960, 540), (1000, 720), (1280, 560), (1920, 1080), (2560, 1080))
_LETTERS = "aZ7 -_./\\:'\"[]{}%#é砂\U0001f9ea"
# These would end most runs within a few clicks. Making a GIF takes seconds.
_SELDOM = ("Menu", "Back", "Quit", "Leave", "ToMenu", "ToTitle", "GiveUp", "show_menu", "save_gif", "start_defence")
_FRAMES_BETWEEN_LOOKS = 12


def in_view(root):
    waiting = [root]
    while waiting:
        if (control := waiting.pop()).is_visible():
            yield control
            waiting += children(control, Control)


class Whims:
    def __init__(self, shell, hands, dice, pace, mode):
        self._shell, self._hands, self._dice, self._pace = shell, hands, dice, pace
        self._actions = [name for name, action in ACTIONS.items() if action.where & _HEARD_IN[mode]]
        self._seen, self._seen_at, self._targets, self._appeal = None, 0, [], []
        self._odds = {
            **{self.click_a_control: 260, self.click_anywhere: 40, self.double_click: 30, self.drag: 60},
            **{self.hover: 30, self.wheel: 15, self.bound_key: 110, self.bound_button: 80, self.navigate: 90},
            **{self.accept: 90, self.cancel: 14, self.any_key: 15, self.any_button: 8, self.type_text: 6},
            **{self.stick: 25, self.hold: 20, self._let_go: 30, self.wait: 15},
            **{self.take_the_hint: 170, self.close_overlay: 60},
            **{self.lose_focus: 4, self.unplug: 1, self.resize: 2, self.change_language: 1},
        }

    def next(self):
        yield from self._dice.choices(list(self._odds), self._odds.values())[0]()
        yield from self._perhaps_a_frame()

    def click(self, control, button=LEFT):
        self._hands.move(*self._point_in(control, 0.5, 0.5))
        yield from self.tap(self._hands.button, button)

    def tap(self, press, name):
        press(name, True)
        yield from self._perhaps_a_frame()
        press(name, False)

    def click_a_control(self):
        self._hands.move(*self._somewhere())
        yield from self.tap(self._hands.button, self._mouse_button())

    def take_the_hint(self):
        """Clicks what the screen would give the focus to, which mostly moves the game on."""
        screens = self._shell.screens
        if screens.top is not None and (control := screens.top.node.default_focus()) is not None:
            self._hands.move(*self._point_in(control, self._dice.triangular(), self._dice.triangular()))
            yield from self.tap(self._hands.button, LEFT)

    def close_overlay(self):
        if self._shell.screens.covered:
            yield from self.cancel()

    def click_anywhere(self):
        self._hands.move(*self._anywhere())
        yield from self.tap(self._hands.button, self._mouse_button())

    def double_click(self):
        self._hands.move(*self._somewhere())
        yield from self.tap(self._hands.button, LEFT)
        yield from frames(self._dice.randrange(4))
        self._hands.button(LEFT, True, double=True)
        self._hands.button(LEFT, False)

    def drag(self):
        """It may be interrupted by any other whim."""
        hands, dice, button = self._hands, self._dice, self._mouse_button()
        hands.move(*self._somewhere())
        hands.button(button, True)
        for _ in range(dice.randint(1, 3)):
            yield
            nearby = [part + dice.uniform(-90, 90) for part in hands.pointer]
            hands.move(*(nearby if dice.random() < 0.6 else self._somewhere()))
        if dice.random() < 0.2:
            yield from self.next()
        hands.button(button, False)

    def hover(self):
        self._hands.move(*self._somewhere())
        yield from frames(self._dice.randrange(6))

    def wheel(self):
        way = self._dice.choice((WHEEL_UP, WHEEL_DOWN))
        for _ in range(self._dice.randint(1, 3)):
            self._hands.button(way, True)
            self._hands.button(way, False)
        yield

    def bound_key(self):
        yield from self.tap(self._hands.key, self._binding(SETTINGS.now.keys))

    def bound_button(self):
        yield from self.tap(self._hands.pad, self._binding(SETTINGS.now.buttons))

    def navigate(self):
        press = self._dice.choice((self._hands.key, self._hands.pad))
        yield from self.tap(press, self._dice.choice(_SIDES))

    def accept(self):
        key, pad = self._hands.key, self._hands.pad
        yield from self.tap(*self._dice.choice(((key, "enter"), (key, "space"), (pad, "a"))))

    def cancel(self):
        yield from self.tap(*self._dice.choice(((self._hands.key, "escape"), (self._hands.pad, "b"))))

    def any_key(self):
        name = self._dice.choice((*KEYS, *("tab",) * 30))
        yield from self.tap(self._hands.key, "shift+" * (self._dice.random() < 0.2) + name)

    def any_button(self):
        yield from self.tap(self._hands.pad, self._dice.choice(BUTTONS))

    def type_text(self):
        for letter in self._dice.choices(_LETTERS, k=4):
            self._hands.key("f12", True, letter)
            self._hands.key("f12", False)
        yield

    def stick(self):
        first = self._dice.choice((0, 0, 2))
        for axis in (first, first + 1):
            self._hands.axis(axis, self._dice.uniform(-1, 1))
        yield from frames(self._dice.randrange(8))
        for axis in (first, first + 1):
            self._hands.axis(axis, 0)

    def hold(self):
        """It stays down through the next whims."""
        hands, now = self._hands, SETTINGS.now
        key, button = self._binding(now.keys), self._binding(now.buttons)
        press, name = self._dice.choice(((hands.key, key), (hands.pad, button), (hands.button, self._mouse_button())))
        for _ in range(3 if press == hands.key else 1):
            press(name, True)
            yield

    def wait(self):
        yield from frames(self._dice.randrange(20))

    def lose_focus(self):
        self._hands.bring_to_front(False)
        yield from self._dice.choice((self.wait, self.bound_button, self.hover))()
        self._hands.bring_to_front(True)

    def unplug(self):
        self._hands.unplug_pad()
        yield

    def resize(self):
        self._hands.resize(*self._dice.choice(_SIZES))
        yield

    def change_language(self):
        """The settings can be opened only from the title and the pause menus."""
        top = self._shell.screens.top
        if top is not None and (top.name == "title" or top.name.endswith("pause")):
            self._shell.push("settings")
            yield
            self._shell.preferences.choose("language", self._dice.choice(("en", "ja")))
        else:
            yield from self.tap(self._hands.key, "escape")
            yield
            if self._shell.screens.covered and self._shell.screens.top.name.endswith("pause"):
                yield from self.change_language()

    def _let_go(self):
        self._hands.let_go()
        yield

    def _perhaps_a_frame(self):
        if self._dice.random() < 0.2:
            yield

    def _mouse_button(self):
        return self._dice.choices((LEFT, RIGHT, MIDDLE), (88, 9, 3))[0]

    def _binding(self, bindings):
        action = self._dice.choices(self._actions, [0.05 if name in _SELDOM else 1 for name in self._actions])[0]
        return self._dice.choice(bindings[action] or _SIDES)

    def _anywhere(self):
        """A drag can go outside the window."""
        return [self._dice.uniform(-0.03, 1.03) * length for length in xy(self._shell.window.get_size())]

    def _somewhere(self):
        self._look()
        if not self._targets:
            return self._anywhere()
        left, top, width, height = self._dice.choices(self._targets, self._appeal)[0]
        return left + width * self._dice.triangular(), top + height * self._dice.triangular()

    def _look(self):
        """Like a person, it aims at where a control was a moment ago."""
        top, frame = self._shell.screens.top, self._pace.frame
        if top is None or (top is self._seen and frame < self._seen_at + _FRAMES_BETWEEN_LOOKS):
            return
        self._seen, self._seen_at = top, frame
        found = [(control, appeal) for control in in_view(top.node) if (appeal := _appeal_of(control))]
        self._targets, self._appeal = [self._box(control) for control, _ in found], [appeal for _, appeal in found]

    def _box(self, control):
        rect = self._shell.window.get_final_transform() * control.get_global_rect()
        return (*xy(rect.position), *xy(rect.size))

    def _point_in(self, control, across, down):
        left, top, width, height = self._box(control)
        return left + width * across, top + height * down


def _appeal_of(control):
    if isinstance(control, BaseButton):
        if control.is_disabled() or str(control.get_name()) in _SELDOM:
            return 0.1
        return 3 if str(control.get_theme_type_variation()) == "PrimaryButton" else 1
    if control.get_mouse_filter() == MouseFilter.MOUSE_FILTER_IGNORE:
        return 0
    if control.get_focus_mode() == FocusMode.FOCUS_NONE and not control.has_connections("gui_input"):
        return 0.05
    # A beaker or a field.
    return 6 if min(xy(control.get_size())) > 250 else 1

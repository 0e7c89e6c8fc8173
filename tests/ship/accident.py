"""Copied into a build as nodes/accident/routes.py. It plays one action, raises, and reports what the player sees."""

import json
import os
import signal

from nodes.support.observer import Observer


def labels(node):
    own = [node.get_text()] if node.is_class("Label") and node.is_visible_in_tree() else []
    return own + [text for index in range(node.get_child_count()) for text in labels(node.get_child(index))]


def report(**facts):
    print("SEEN", json.dumps(facts), flush=True)


class Accident(Observer):
    def __init__(self, shell):
        self.shell, self.acted = shell, False

    def tick(self, delta):
        if self.shell.has_game and self.shell.screens.top is not None and not self.acted:
            self.acted = self.shell.act(self.shell.game.legal_actions()[0])

    def action_shown(self, action, events):
        raise ZeroDivisionError("a planted accident")


class Witness(Observer):
    def __init__(self, shell):
        self.shell, self.waited = shell, None

    def overlay_opened(self, name):
        if name == "fault":
            self.waited = 0.0

    def tick(self, delta):
        if self.waited is not None:
            self.waited += delta
            if self.waited > 1.0:
                report(texts=labels(self.shell), hash=self.shell.game.hash())
                os.kill(os.getpid(), signal.SIGKILL)  # No orderly exit may do the saving.

    def screen_shown(self, name):
        if name == "title":
            saved = self.shell.player.saved_run(self.shell.mode)
            report(hash=saved and saved.game.hash())
            self.shell.quit()


def observers(shell):
    return [Accident(shell), Witness(shell)]

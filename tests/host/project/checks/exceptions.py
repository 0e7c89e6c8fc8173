"""Uncaught exceptions are counted, and play goes on. test_process.py reads the log."""

import threading
from contextlib import contextmanager

from py4godot.classes.Node import Node
from python_host.errors import uncaught_count
from scripts.tools import add, add_probe, load


@contextmanager
def one_report():
    before = uncaught_count()
    yield
    assert uncaught_count() == before + 1


def check_in_a_method(stage):
    probe = add_probe(stage)
    probe.action = lambda: 1 / 0
    with one_report():
        assert probe.call("run") is None


def check_in_one_receiver_of_several(stage):
    probe = add_probe(stage)
    probe.hit.connect(lambda amount: 1 / 0)
    probe.hit.connect(probe.on_hit)
    with one_report():
        probe.hit.emit(1)
    assert probe.seen[-1] == 1


def check_in_a_thread(stage):
    thread = threading.Thread(target=lambda: 1 / 0)
    with one_report():
        thread.start()
        thread.join()


def check_returning_a_list(stage):
    probe = add_probe(stage)
    probe.action = list
    with one_report():
        assert probe.call("run") is None


def check_endless_recursion_through_the_engine(stage):
    probe, before = add_probe(stage), uncaught_count()
    probe.action = lambda: probe.call("run")
    probe.call("run")
    assert uncaught_count() > before


def check_a_property_set_to_the_wrong_type(stage):
    probe = add_probe(stage)
    with one_report():
        probe.set("aim", "north")
    assert probe.aim.x == 1


def check_a_script_on_the_wrong_node(stage):
    node = add(stage, Node.new())
    for path in ("scripts/Probe.py", "scripts/tools.py"):
        with one_report():
            node.set_script(load(path))
        assert node.get_pyscript() is None

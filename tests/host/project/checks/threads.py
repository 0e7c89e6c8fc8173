import socket
import threading
import time

from py4godot.classes.core import Callable
from py4godot.classes.OS import OS
from py4godot.classes.PacketPeerUDP import PacketPeerUDP
from py4godot.classes.ResourceLoader import ResourceLoader
from py4godot.classes.Thread import Thread
from scripts.tools import add_probe


def check_python_threads_run_between_callbacks(stage):
    """The engine sleeps outside any callback, and the thread must be seen running in the middle of that."""
    ticks, stop = [], threading.Event()

    def tick():
        while not stop.wait(0.001):
            ticks.append(time.monotonic())

    thread = threading.Thread(target=tick)
    thread.start()
    OS.instance().call_deferred("delay_msec", 400)
    start = time.monotonic()
    yield
    stop.set()
    thread.join()
    assert any(start + 0.05 < moment < start + 0.35 for moment in ticks)


def check_frames_go_on_while_numba_compiles(stage):
    results = []

    def compile_and_run():
        import numba

        results.append(numba.njit(lambda n: sum(range(n)))(10))

    thread, frames = threading.Thread(target=compile_and_run), 0
    thread.start()
    while thread.is_alive():
        frames += 1
        yield
    assert results == [45]
    assert frames > 5


def check_call_deferred_from_a_python_thread(stage):
    probe = add_probe(stage)
    probe.action = lambda: probe.seen.append(threading.current_thread().name)
    thread = threading.Thread(target=lambda: probe.call_deferred("run"))
    thread.start()
    thread.join()
    yield
    assert "MainThread" in probe.seen


def check_an_engine_thread_calls_python(stage):
    probe, thread = add_probe(stage), Thread.new()
    probe.action = threading.get_native_id
    thread.start(Callable.new2(probe, "run"))
    assert thread.wait_to_finish() not in (None, threading.get_native_id())


def check_a_python_thread_can_send_the_packet_that_a_callback_waits_for(stage):
    peer = PacketPeerUDP.new()
    peer.bind(0, "127.0.0.1")
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
        later = threading.Timer(0.1, sender.sendto, (b"ping", ("127.0.0.1", peer.get_local_port())))
        later.start()
        peer.wait()
        later.join()
    assert peer.get_packet().size() == 4
    peer.close()


def check_a_script_loads_on_a_worker_thread(stage):
    loader = ResourceLoader.instance()
    loader.load_threaded_request("res://scripts/Recipe.py")
    assert loader.load_threaded_get("res://scripts/Recipe.py").get_instance_base_type() == "Resource"

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pour_decisions.core.errors import InputError
from pour_decisions.storage.errors import WriteError
from pour_decisions.storage.notices import Trouble
from pour_decisions.storage.settings import Settings, SettingsStore, read_settings, settings_text
from pour_decisions.storage.settings_controls import (
    ACTIONS,
    BUTTONS,
    SLOTS,
    Device,
    default_bindings,
    may_bind,
    rebind,
    rivals,
)

FIXTURE = Path(__file__).with_name("fixtures") / "settings.v1.yaml"
HEADER = "format: settings\nversion: 1\n"
KEYS = default_bindings(Device.KEYS)


@pytest.fixture
def read(tmp_path):
    def read_text(body, header=HEADER):
        (tmp_path / "settings.yaml").write_bytes((header + body).encode())
        return read_settings(tmp_path / "settings.yaml")

    return read_text


def test_settings_version_1():
    assert read_settings(FIXTURE) == Settings(
        master_volume=55,
        music_volume=0,
        effects_volume=95,
        speed=4,
        fullscreen=True,
        ui_scale=120,
        reduced_motion=True,
        reduced_flashing=True,
        colour_patterns=True,
        language="ja",
        keys={"pour": ("shift+p", "0"), "inspect": ()},
        buttons={"mark_vial": ("y",), "swap_vials": ("x",)},
    )


def test_a_key_that_is_left_out_has_its_default(read):
    assert read("") == Settings()
    assert read("speed: 2\nkeys:\n") == Settings(speed=2)


def test_a_file_edited_by_hand_reads_like_a_clean_one(read):
    typed = '\r\nMusic_Volume: 40%\r\nspeed: "2"\r\nFullscreen: Yes\r\nlanguage: JA\r\n'
    typed += "keys:\r\n  Pour: Shift + P\r\n  vial_1: 0\r\n"
    clean = Settings(
        music_volume=40, speed=2, fullscreen=True, language="ja", keys={"pour": ("shift+p",), "vial_1": ("0",)}
    )
    assert read(typed, "\ufeff" + HEADER) == clean


def test_a_binding_in_the_file_wins_over_another_actions_default(read):
    keys = read("keys: {inspect: x}").keys
    assert (keys["inspect"], keys["mark_vial"], keys["erase"]) == (("x",), (), ("x",))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("master_volume: 101", "master_volume"),
        ("speed: 3", "speed"),
        ("ui_scale: 0", "ui_scale"),
        ("fulscreen: true", "unknown key 'fulscreen'"),
        ("keys: {poor: p}", "did you mean 'pour'"),
        ("keys: {pour: spcae}", "did you mean 'space'"),
        ("keys: {pour: [a, b, c]}", "at most 2"),
        ("keys: {pour: m, inspect: m}", "both pour and inspect"),
        ("keys: {show_deck: enter}", "kept for the menus"),
        ("buttons: {pour: b}", "kept for the menus"),
    ],
)
def test_a_bad_value_is_named_with_its_line(read, body, words):
    with pytest.raises(InputError, match=words) as caught:
        read(body)
    assert caught.value.line == 3


def test_a_damaged_file_is_kept_and_reported_and_the_backup_stands_in(tmp_path):
    notices = []
    store = SettingsStore(tmp_path, notices.append)
    assert store.load() == Settings()
    store.save(Settings(speed=2))
    store.save(Settings(speed=4))
    store.close()
    (tmp_path / "settings.yaml").write_text("speed: [")
    assert SettingsStore(tmp_path, notices.append).load().speed == 2
    assert [notice.trouble for notice in notices] == [Trouble.DAMAGED, Trouble.RECOVERED]
    assert notices[0].file.read_text() == "speed: ["


def test_a_newer_file_survives_a_change(tmp_path):
    newer = "format: settings\nversion: 99\nsmell: true\n"
    (tmp_path / "settings.yaml").write_text(newer)
    store = SettingsStore(tmp_path, lambda notice: None)
    store.save(store.load().changed(speed=2))
    store.close()
    assert (tmp_path / "settings.newer-1.yaml").read_text() == newer


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    notices = []
    store = SettingsStore(tmp_path / "file" / "home", notices.append)
    store.save(store.load())
    with pytest.raises(WriteError):
        store.close()
    assert [notice.trouble for notice in notices] == [Trouble.NOT_SAVED]


def test_taking_a_key_exchanges_it_and_leaves_other_places_alone():
    keys = rebind(KEYS, Device.KEYS, "inspect", 0, "x")
    assert (keys["inspect"], keys["mark_vial"], keys["erase"]) == (("x",), ("i",), ("x",))


def test_nothing_is_given_a_menu_key_in_exchange():
    keys = rebind(KEYS, Device.KEYS, "pour", 0, "v")
    assert (keys["pour"], keys["show_deck"]) == (("v", "enter"), ())


@pytest.mark.parametrize("device", Device)
@given(changes=st.lists(st.tuples(st.sampled_from(list(ACTIONS)), st.integers(0, 1), st.integers(0, 20)), max_size=12))
def test_any_rebinding_leaves_no_conflict_and_survives_the_file(tmp_path_factory, device, changes):
    choices = (None, *(BUTTONS if device is Device.PAD else [*"qexzvg1", "space", "up", "shift+up", "kp 1"]))
    bindings = default_bindings(device)
    for action, slot, choice in changes:
        binding = choices[choice % len(choices)]
        if binding is None or may_bind(device, action, binding):
            bindings = rebind(bindings, device, action, slot % SLOTS[device], binding)
            assert binding is None or binding in bindings[action]
    assert not any(rivals(bindings, action, binding) for action, held in bindings.items() for binding in held)
    settings, path = Settings().changed(**{device.value: bindings}), tmp_path_factory.getbasetemp() / "rebound.yaml"
    path.write_text(settings_text(settings))
    assert read_settings(path) == settings

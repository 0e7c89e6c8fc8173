import pytest

from pour_decisions.content import text as catalogue
from pour_decisions.content.extraction import Findings, review
from pour_decisions.content.pseudo_locale import PSEUDO_LANGUAGE, pseudo
from pour_decisions.content.text import SOURCE_LANGUAGE, closest_language, languages, name_of, text, use_language
from pour_decisions.core.paths import project_root


@pytest.fixture
def speak(monkeypatch):
    monkeypatch.setattr(catalogue, "_language", SOURCE_LANGUAGE)
    return use_language


@pytest.mark.parametrize("code", sorted({"ja", *languages()} - {SOURCE_LANGUAGE}))
def test_a_language_has_every_key_once_with_its_placeholders_and_no_other(code):
    assert review(project_root(), code) == Findings()


def test_each_kind_of_fault_is_found(tmp_path):
    def entries(*pairs):
        return "".join(f'msgid "{key}"\nmsgstr "{message}"\n\n' for key, message in pairs)

    files = {
        "python/a.py": 'text("Yes" if x else "No")\nKEY = phrase("Won {count}")\ntext("Lost {count}", count=1)',
        "scenes/a.tscn": '\n[node name="A"]\ntext = "Say \\"hi\\"\ntwice"\n\n[node name="B"]\ntext = "×2"\n'
        '\n[node name="C"]\nauto_translate_mode = 2\ntext = "Sample"\n\n[node name="D"]\nplaceholder_text = "Name"\n',
        "data/locale/en/a.po": entries(("boss.a.name", "Boss"), ("boss.a.effect", "Takes {amount}")),
        "data/locale/xx/a.po": entries(("Yes", "1"), ("Won {count}", "{n}"), ("Gone", "2"), ("Name", "")),
        "data/locale/xx/b.po": entries(("Yes", "3"), ("Lost {count}", "{count"), ("boss.a.effect", "{amount}!")),
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    assert {kind: set(keys) for kind, keys in vars(review(tmp_path, "xx")).items()} == {
        "missing": {"No", 'Say "hi"\ntwice', "Name", "boss.a.name"},
        "stale": {"Gone"},
        "repeated": {"Yes"},
        "mismatched": {"Won {count}", "Lost {count}"},
    }


@pytest.mark.parametrize(
    ("locale", "code"),
    [("ja_JP.UTF-8", "ja"), ("JA-jp", "ja"), ("en_GB", "en"), ("fr_FR", "en"), ("C", "en"), ("", "en")],
)
def test_the_systems_locale_picks_a_language(locale, code):
    assert closest_language(locale) == code


def test_the_language_can_be_switched_and_values_stay_as_they_are(speak):
    speak("ja")
    assert (name_of("material", "water"), text("Num {key}", key="{x}")) == ("水", "テンキー {x}")
    speak("en")
    assert name_of("material", "water") == "Water"


def test_a_translation_with_another_placeholder_gives_way_to_the_english(speak, monkeypatch):
    speak("ja")
    monkeypatch.setitem(catalogue._messages("ja"), "Num {key}", "{button}")
    assert text("Num {key}", key=1) == "Num 1"


def test_the_pseudo_locale_changes_only_what_is_in_the_catalogue(speak):
    speak(PSEUDO_LANGUAGE)
    assert not text("Settings").isascii()
    assert text("Not in any catalogue") == "Not in any catalogue"


def test_pseudo_text_is_35_percent_longer_and_keeps_its_placeholders():
    assert len(pseudo("a" * 100)) == 135
    assert pseudo("Go {count}").format(count="up").startswith("Ĝó up")

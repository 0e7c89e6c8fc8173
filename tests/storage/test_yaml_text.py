from pathlib import Path

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from pour_decisions.content.documents import Document
from pour_decisions.storage.yaml_text import to_yaml

texts = st.text() | st.text(" \n\r\t#:-'\"\\ab\x85\u2028\ufeff") | st.sampled_from(["no", "null", "~", "1e3", "007"])
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts
values = st.recursive(scalars, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4))


def with_scalars_as_text(value):
    if isinstance(value, dict):
        return {key: with_scalars_as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_scalars_as_text(item) for item in value]
    return value if isinstance(value, str | None) else yaml.safe_dump(value).splitlines()[0]


@given(values)
@example("a\u2028b\n")
@example("\n a\n")
@example("a\x85\nb")
def test_any_value_reads_back(tmp_path_factory, value):
    path: Path = tmp_path_factory.getbasetemp() / "value.yaml"
    path.write_bytes((to_yaml({"value": value}) + "next: 1\n").encode())
    assert Document.read(path).tree == {"value": with_scalars_as_text(value), "next": "1"}


@given(values)
@example(1e22)
def test_other_yaml_readers_get_the_same_types(value):
    assert repr(yaml.safe_load(to_yaml({"value": value}))) == repr({"value": value})


def test_small_things_share_a_line_and_drawings_keep_their_shape():
    state = {"hand": [{"material": "sand", "amount": 3}], "seed": "1e3", "grid": "..#\n###\n"}
    assert to_yaml(state) == 'hand:\n- {material: sand, amount: 3}\nseed: "1e3"\ngrid: |\n  ..#\n  ###\n'


def test_what_is_not_plain_is_refused():
    with pytest.raises(TypeError, match="a set cannot be stored"):
        to_yaml({"value": {1}})

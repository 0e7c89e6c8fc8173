"""Import `engine` from here to run without painting. Input and layout are real, and software rendering is slow."""

import shlex

import pytest


@pytest.fixture
def engine(engine, tmp_path):
    wrapper = tmp_path / "unpainted-engine"
    wrapper.write_text(f'#!/bin/sh\nexec {shlex.quote(str(engine))} --disable-render-loop "$@"\n', encoding="utf-8")
    wrapper.chmod(0o755)
    return wrapper

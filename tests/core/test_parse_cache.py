"""The kept copy of a parsed data file never changes what is read."""

import sys
import tomllib

import pytest

from shaguan.core.parse_cache import parsed


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(sys, "pycache_prefix", None)
    (tmp_path / "data.toml").write_text("hp = 3")
    return tmp_path / "data.toml"


def test_a_second_reading_parses_nothing(source, monkeypatch):
    parsed(source)
    monkeypatch.delattr(tomllib, "loads")
    assert parsed(source) == {"hp": 3}


def test_a_damaged_or_stale_copy_is_ignored(source):
    parsed(source)
    (kept,) = (source.parent / "__pycache__").iterdir()
    kept.write_bytes(kept.read_bytes().replace(b": 3", b": 9"))
    assert parsed(source) == {"hp": 3}
    source.write_text("hp = 4")
    assert parsed(source) == {"hp": 4}


def test_it_need_not_be_writable(source):
    (source.parent / "__pycache__").touch()
    assert parsed(source) == {"hp": 3}

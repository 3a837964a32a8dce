"""Small DIY packs, written on the spot."""

import textwrap

import pytest

from shaguan.core.packs.installed import install
from shaguan.tui.words import Words, plain

HERO = """
[hero.tester]
name = "Tester"
faction = "minister"
gender = "female"
hp = 4
skills = ["knack"]
"""
TWIN = '[skill.knack]\nsame_as = "wu_mu"\nname = "Knack"\n'
SKILL = '[skill.knack]\nkind = "active"\nname = "Knack"\ntext = "Does something."\n'


@pytest.fixture(autouse=True)
def no_packs_afterwards():
    yield
    install([])


def write_pack(folder, body=None, code=None, pack_id="trial"):
    """The first line of `code` is line 2 of its file."""
    folder.mkdir(parents=True, exist_ok=True)
    body = HERO + (SKILL if code else TWIN) if body is None else body
    head = f'format = 1\napi = 1\n[pack]\nid = "{pack_id}"\n'
    (folder / "pack.toml").write_text(head + body, "utf-8")
    if code:
        source = "from shaguan.core.hero_kill.kit import *\n" + textwrap.dedent(code).strip()
        (folder / "code.py").write_text(source, "utf-8")
    return folder


def said(why):
    return plain(Words("en").phrase(why))


def load(*folders):
    assert [said(error.why) for error in install(folders).values()] == []

"""Everything that a player reads exists in both languages."""

import re
from pathlib import Path

import pytest

from shaguan.core.engine.events import as_phrase
from shaguan.core.hero_kill import told
from shaguan.tui.palette import PLAIN_SYMBOLS
from shaguan.tui.words import LANGUAGES, Words, catalogue, language_of, plain
from support.tables import LIBRARY, MODE

ROOT = Path(__file__).parents[2]
SOURCE = "".join(
    path.read_text() for top in ("core", "net", "tui") for path in (ROOT / top).rglob("*.py")
)
TEXTS = {key: value for key, value in catalogue().items() if isinstance(value, dict)}


def test_every_text_has_both_languages():
    notes = [note for key, value in catalogue().items() if key.endswith(".notes") for note in value]
    assert [text for text in (*TEXTS.values(), *notes) if not all(map(text.get, LANGUAGES))] == []


def test_every_key_that_the_code_names_has_a_text():
    groups = "|".join({key.partition(".")[0] for key in TEXTS})
    named = set(re.findall(rf'"((?:{groups})\.[a-z_.]+[a-z])"', SOURCE))
    files = {key for key in named if key.endswith((".toml", ".log", ".db", ".sock"))}
    assert named - files - set(TEXTS) - {key.rpartition(".")[0] for key in TEXTS} == set()


def test_every_event_has_a_line_that_uses_only_its_own_fields():
    for event in (one for one in vars(told).values() if hasattr(one, "_fields")):
        key = as_phrase(event(*event._fields)).key
        for language in LANGUAGES:
            assert set(re.findall(r"\{(\w+)", TEXTS[key][language])) <= set(event._fields), key


def test_every_mark_and_setting_is_explained():
    wanted = [f"mark.{mark}" for mark in LIBRARY.statuses] + [
        f"setting.{one.id}" for one in MODE.settings()
    ]
    assert [key for key in wanted if not {f"{key}.name", f"{key}.brief"} <= set(TEXTS)] == []


def test_plain_symbols_cover_every_symbol_in_use():
    screens = "".join(path.read_text() for path in (ROOT / "tui").rglob("*.py"))
    shown = screens + "".join(text[language] for text in TEXTS.values() for language in LANGUAGES)
    assert {char for char in shown.translate(PLAIN_SYMBOLS) if 0x7F < ord(char) < 0x2E80} == set()


def test_an_argument_is_never_read_as_a_template():
    said = Words("en").line("talk.said", name="{text}", seat=0, text="[a|b] {name:seat}")
    assert plain(said) == "{text}: [a|b] {name:seat}"


@pytest.mark.parametrize(
    ("locale", "language"), [("zh_TW.Big5", "zh"), ("de_DE.UTF-8", "en"), ("C.UTF-8", ""), ("", "")]
)
def test_a_locale_names_a_language_or_none(locale, language):
    assert language_of(locale) == language

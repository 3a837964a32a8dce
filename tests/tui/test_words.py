"""Everything that a player reads exists in both languages."""

import re
from collections import Counter
from pathlib import Path

import pytest

from shaguan.core.engine.events import as_phrase
from shaguan.core.files import shipped, shipped_in
from shaguan.core.modes import all_modes
from shaguan.tui.palette import PLAIN_SYMBOLS
from shaguan.tui.words import LANGUAGES, Words, catalogue, language_of, plain
from support.tables import LIBRARY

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
    events = {event for mode in all_modes().values() for event in mode.event_types.values()}
    assert len({event.__name__ for event in events}) == len(events)
    for event in events:
        key = as_phrase(event(*event._fields)).key
        for language in LANGUAGES:
            slots = re.findall(r"\{(\w+)(?!\w|:voice)", str(TEXTS[key][language]))
            assert set(slots) <= set(event._fields), key


def test_no_two_files_define_one_text():
    keys = []
    for name in (*shipped_in("text"), *shipped_in("hero_kill/modes")):
        groups = {group: table for group, table in shipped(name).items() if group != "format"}
        for group, table in groups.items():
            for key, entry in table.items():
                keys += [f"{group}.{key}.{part}" for part in entry if isinstance(entry, dict)]
    assert [key for key, count in Counter(keys).items() if count > 1] == []


def test_every_mark_and_setting_is_explained():
    wanted = [f"mark.{mark}" for mark in LIBRARY.statuses] + [
        f"setting.{one.id}" for mode in all_modes().values() for one in mode.settings()
    ]
    assert [key for key in wanted if not {f"{key}.name", f"{key}.brief"} <= set(TEXTS)] == []


def test_plain_symbols_cover_every_symbol_in_use():
    screens = "".join(path.read_text() for path in (ROOT / "tui").rglob("*.py"))
    shown = screens + "".join(
        str(text[language]) for text in TEXTS.values() for language in LANGUAGES
    )
    assert {char for char in shown.translate(PLAIN_SYMBOLS) if 0x7F < ord(char) < 0x2E80} == set()


def test_an_argument_is_never_read_as_a_template():
    said = Words("en").line("talk.said", name="{text}", seat=0, text="[a|b] {name:seat}")
    assert plain(said) == "{text}: [a|b] {name:seat}"


@pytest.mark.parametrize(
    ("locale", "language"), [("zh_TW.Big5", "zh"), ("de_DE.UTF-8", "en"), ("C.UTF-8", ""), ("", "")]
)
def test_a_locale_names_a_language_or_none(locale, language):
    assert language_of(locale) == language

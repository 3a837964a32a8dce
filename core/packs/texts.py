"""Reading the texts of a pack's file."""

import re
from typing import Any

from shaguan.core.catalogue import LANGUAGES, catalogue, may_add
from shaguan.core.files import Fields, bad, quote, typed
from shaguan.core.spelling import printable

NAME, LINE, PARAGRAPH = 32, 200, 1000
"""The most characters in each size of text."""
SECTIONS = ("ask", "why", "choice", "option", "remark", "setting", "ending")
_BY_SKILL = ("offer_of", "skill_cards_of", "skill_whom_of", "skill_choice_of")
_MOST_LINES = 20
_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
Text = dict[str, str]


def read_id(place: str, name: str) -> str:
    if not _ID.fullmatch(name):
        raise bad(place, "packs.bad_id", value=quote(name))
    return name


def read_said(place: str, value: Any, longest: int) -> Text:
    """One string for both languages, or a table with either or both."""
    if not isinstance(value, dict):
        return dict.fromkeys(LANGUAGES, _clean(place, value, longest))
    given = Fields(value, place, LANGUAGES)
    said = {key: _clean(given.at(key), one, longest) for key, one in given.values.items()}
    if not said:
        raise bad(place, "packs.empty")
    return {language: said.get(language) or next(iter(said.values())) for language in LANGUAGES}


def read_texts(fields: Fields, **longest: int) -> dict[str, Text]:
    """Those of the named texts that are given."""
    return {
        key: read_said(fields.at(key), fields.values[key], most)
        for key, most in longest.items()
        if key in fields
    }


def read_lists(fields: Fields, *keys: str) -> dict[str, list[Text]]:
    """Notes and voice lines."""
    return {
        key: [
            read_said(f"{fields.at(key)} {number}", one, PARAGRAPH if key == "notes" else LINE)
            for number, one in enumerate(fields.several(key, _MOST_LINES), 1)
        ]
        for key in keys
        if key in fields
    }


def read_section(fields: Fields) -> dict[str, Any]:
    """Prompts and the like, under keys of the author's own."""
    section: dict[str, Any] = {}
    for key, value in fields.values.items():
        place = fields.at(key)
        read_id(place, key)
        if fields.place == "setting" or (fields.place == "ask" and key in _BY_SKILL):
            section[key] = read_section(fields.table(key))
        elif place in catalogue() or not may_add(place):
            raise bad(place, "packs.text_taken")
        else:
            section[key] = read_said(place, value, LINE)
    return section


def _clean(place: str, value: Any, longest: int) -> str:
    text = " ".join(printable(typed(place, value, str)).split())
    if not text:
        raise bad(place, "packs.empty")
    if len(text) > longest:
        raise bad(place, "packs.too_long", limit=longest)
    return text

"""Heroes, skills, cards, modes and the manual, in sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from shaguan.tui.lines.aloud import Aloud
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.panes.lore import card_type, facts_of, ids_of
from shaguan.tui.screens.gallery.index import Query, index
from shaguan.tui.words import Span

if TYPE_CHECKING:
    from shaguan.tui.lines.place import Place

_LONGEST_QUERY, _OTHER_MATCHES = 60, 8
_OF_THE_FULL_SCREEN = ("keys", "table")


def _notes(words: Aloud, key: str) -> list[str]:
    return [words.read([Span(note)]) for note in words.notes(f"{key}.notes")]


def _prose(words: Aloud, key: str) -> list[str]:
    """A tab sets a term beside its meaning."""
    rows = words.text(key).splitlines() if words.has(key) else ()
    return [words.read([Span(words.headed(*row.split("\t")))]) for row in rows]


def skill_name(words: Aloud, skill: str) -> str:
    return words.name("card" if words.has(f"card.{skill}.name") else "skill", skill)


def rule(words: Aloud, name: str, *, notes: bool = True) -> list[str]:
    """Of a card or a skill."""
    if words.has(f"card.{name}.name"):
        key, kind = f"card.{name}", card_type(words, name)
    else:
        key, kind = f"skill.{name}", words.name("skill_kind", words.fact(f"skill.{name}.kind"))
    head = words.read([Span(words.listed([skill_name(words, name), kind]))])
    text = words.headed(head, " ".join(_prose(words, f"{key}.text")))
    return [text, *(_notes(words, key) if notes else ())]


def skill_names(words: Aloud, hero: str) -> list[str]:
    return [words.name("skill", skill) for skill in facts_of(words, hero).skills]


def hero_brief(words: Aloud, hero: str) -> str:
    facts = facts_of(words, hero)
    health = words.say("lines.max_hp", hp=facts.hp) if facts.hp else ""
    return words.headed(words.listed([words.name("hero", hero), health]), *skill_names(words, hero))


def hero(words: Aloud, name: str, hp: int = 0) -> list[str]:
    facts = facts_of(words, name)
    if not facts.hp:
        return [words.name("hero", name)]
    head = [
        words.name("hero", name),
        *_prose(words, f"hero.{name}.title"),
        words.name("faction", facts.faction) if facts.faction else "",
        words.name("gender", facts.gender) if facts.gender else "",
        words.say("lines.max_hp", hp=hp or facts.hp),
    ]
    skills = (row for skill in facts.skills for row in rule(words, skill, notes=False))
    return [words.listed(head), *skills]


def mode(words: Aloud, name: str) -> list[str]:
    key = f"mode.{name}"
    head = words.headed(words.name("mode", name), *_prose(words, f"{key}.brief"))
    return [head, *_prose(words, f"{key}.text"), *_notes(words, key)]


def modes(words: Aloud, names: Iterable[str], take: Callable[[str], object]) -> Menu:
    choices = (
        Choice(words.name("mode", one), partial(take, one), about=partial(mode, words, one))
        for one in names
    )
    return Menu([words.text("lines.which_mode")], choices)


def look_up(words: Aloud, typed: str) -> list[str]:
    known = index()
    found = Query(typed[:_LONGEST_QUERY]).best_first((*known.cards, *known.heroes, *known.skills))
    if not found or not any(map(str.isalnum, typed)):
        return [words.text("lines.nothing_found")]
    best, *others = found[: _OTHER_MATCHES + 1]
    rows = hero(words, best.id) if best.kind == "hero" else rule(words, best.id)
    names = dict.fromkeys(words.name(one.kind, one.id) for one in others)
    return rows + [words.headed(words.text("lines.see_also"), *names)] * bool(names)


def manual(place: Place) -> Menu:
    words, room = place.words, place.client.room
    topics = {
        words.text(f"{book}.{topic}.name"): _prose(words, f"{book}.{topic}.text")
        for book in ("help", "mafia_help")
        for topic in ids_of(book)
        if topic not in _OF_THE_FULL_SCREEN
    }
    if room:
        topics = {words.text("ui.this_game"): mode(words, room.mode), **topics}
    choices = [Choice(name, partial(place.say, *rows)) for name, rows in topics.items()]
    return Menu([words.text("menu.manual")], choices)

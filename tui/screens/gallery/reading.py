"""How an item looks: its row in a list, and its page."""

from shaguan.tui.cells import pad
from shaguan.tui.panes.lore import BLANK, card_lines, card_type, hero_lines, skill_lines
from shaguan.tui.screens.gallery.index import Item, index
from shaguan.tui.words import Line, Span, Words, corner_of

NEW_HERO = Item("new", "")
"""The row that opens the editor."""


def row_of(words: Words, item: Item, across: int) -> Line:
    if item is NEW_HERO:
        return [Span(words.text("editor.new"), "gain")]
    wide = across > 32
    room = 13 if words.language == "zh" else 20 if wide or item.hero is None else 18
    name = Span(pad(words.name(item.kind, item.id), room - 1) + " ", item.kind)
    if hero := item.hero:
        faction = words.name("faction" if wide else "faction_short", hero.faction)
        line = [name, Span(pad(faction, 9 if wide and room > 13 else 3), hero.faction)]
        line.append(Span(f"●{hero.hp:<3}", "hp_high"))
        if words.language == "zh" and wide:
            skills = " ".join(words.name("skill", skill) for skill in hero.skills)
            line.append(Span(pad(skills, across - 20), "skill_dim"))
        return line
    if words.language == "en" and not wide:
        return [Span(pad(words.name(item.kind, item.id), across), item.kind)]
    if item.kind == "card":
        return [name, Span(pad(card_type(words, item.id).partition(" · ")[0], 12), "faint")]
    return [name, Span(words.name("skill_kind", words.fact(f"skill.{item.id}.kind")), "faint")]


def page_of(words: Words, item: Item) -> list[Line]:
    if item is NEW_HERO:
        return [words.line("editor.about")]
    if item.hero:
        return hero_lines(words, item.hero)
    if item.kind == "skill":
        head, *rest = skill_lines(words, item.id)
        return [head, _holders(words, item.id), BLANK, *rest]
    head, *rest = card_lines(words, item.id)
    return [head, BLANK, *rest, BLANK, *_copies(words, item.id)]


def _holders(words: Words, skill: str) -> Line:
    if faction := words.fact(f"skill.{skill}.faction"):
        return _soft(words.line("gallery.lords_have", faction=faction))
    heroes = [item.id for item in index().holders[skill]]
    if not heroes:
        return _soft(words.line("gallery.nobody_has"))
    return [*_soft(words.line("gallery.held_by")), *hero_names(words, heroes)]


def hero_names(words: Words, heroes: list[str]) -> Line:
    comma = Span(words.text("gallery.comma"), "soft")
    return [span for hero in heroes for span in (comma, Span(words.name("hero", hero), "hero"))][1:]


def _copies(words: Words, card: str) -> list[Line]:
    lines = [
        [
            Span(words.say("gallery.copies", deck=deck, number=len(corners)), "gold"),
            *(Span(f"{text} ", ink) for text, ink in map(corner_of, corners)),
        ]
        for deck, corners in index().copies[card].items()
    ]
    return lines or [_soft(words.line("gallery.in_no_deck"))]


def _soft(line: Line) -> Line:
    return [Span(text, ink or "soft") for text, ink in line]

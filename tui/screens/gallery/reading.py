"""How an item looks: its row in a list, and its page."""

from shaguan.core.lab.ratings import OVERALL, shown_sheets
from shaguan.tui.cells import line_width, pad
from shaguan.tui.panes.lore import BLANK, card_lines, hero_head, hero_lines, skill_lines
from shaguan.tui.panes.ratings import hero_ratings, points, right, verdict
from shaguan.tui.panes.sayings import hero_sayings
from shaguan.tui.screens.gallery.index import RATED, Item, index
from shaguan.tui.words import Line, Span, Words, corner_of

NEW_HERO = Item("new", "")
"""The row that opens the editor."""
_NARROW = 30


def row_of(words: Words, item: Item, across: int) -> Line:
    if item is NEW_HERO:
        return [Span(words.text("editor.new"), "gain")]
    wide, chinese = across > _NARROW, words.language == "zh"
    if item.kind == RATED:
        rating = shown_sheets()[0].by_hero[item.id][OVERALL]
        label = Span(pad(words.name("hero", item.id), across - 6), "hero")
        return [label, Span(right(points(rating.edge), 5), verdict(rating) or "soft")]
    if hero := item.hero:
        faction = words.name("faction" if wide else "faction_short", hero.faction)
        facts = [
            Span(pad(faction, 9 if wide and not chinese else 2 + chinese), hero.faction),
            Span(f"●{hero.hp:<2}", "hp_high"),
        ]
        if wide and chinese:
            skills = " ".join(words.name("skill", skill) for skill in hero.skills)
            facts.append(Span(pad(skills, 15), "skill_dim"))
    elif not (wide or chinese):
        facts = []
    elif item.kind == "card":
        facts = [Span(pad(words.name("card_type", words.fact(f"card.{item.id}.type")), 9), "soft")]
    else:
        holder = "".join(words.name("hero", one.id) for one in index().holders[item.id][:1])
        facts = [Span(pad(holder, 14 if wide else 12), "soft")]
    name = pad(words.name(item.kind, item.id), across - line_width(facts) - 1)
    return [Span(name + " ", item.kind), *facts]


def page_of(words: Words, item: Item) -> list[Line]:
    if item is NEW_HERO:
        return [words.line("editor.about")]
    if item.hero and item.kind == RATED:
        return [hero_head(words, item.hero)[:2], *hero_ratings(words, item.id)]
    if item.hero:
        return hero_lines(words, item.hero) + hero_sayings(words, item.id, item.hero.skills)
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

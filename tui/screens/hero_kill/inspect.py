"""What a player can look up during a game."""

from collections.abc import Sequence
from functools import partial

from shaguan.core.hero_kill.shapes import SeatShape
from shaguan.tui.panes.browser import Leaf
from shaguan.tui.panes.lore import (
    BLANK,
    card_leaf,
    card_lines,
    facts_of,
    folded,
    hero_head,
    hero_lines,
    pips,
    portrait_of,
    rulings,
    skill_lines,
)
from shaguan.tui.panes.plate import Plate
from shaguan.tui.panes.portrait import seat_likeness
from shaguan.tui.panes.seat import mark_label, seat_name, standing
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.words import Line, Span, Words, corner_of


def _full_name(words: Words, seat: SeatShape) -> str:
    heroes = [words.name("hero", hero) for hero in (seat["hero"], seat["second"]) if hero]
    return " + ".join(heroes) or seat_name(words, seat)


def seat_summary(words: Words, seat: SeatShape) -> Line:
    line = [Span(_full_name(words, seat), "hero")]
    for skill in seat["skills"]:
        line += [
            Span("  "),
            Span(words.name("skill", skill), "faint" if skill in seat["spent"] else "skill"),
        ]
    if seat["alive"]:
        line += [Span("  "), *words.line("ui.reach", **seat)]
    return line


def seat_lines(words: Words, seat: SeatShape, *, notes: bool = True) -> list[Line]:
    title = f"hero.{seat['hero']}.title"
    head = [
        Span(_full_name(words, seat), "title"),
        Span(f"  {words.text(title)}  " if words.has(title) else "  ", "gold"),
        Span(words.name("faction", seat["faction"]) if seat["faction"] else "", seat["faction"]),
        Span(f" · {words.name('gender', seat['gender'])} · " if seat["gender"] else " ", "soft"),
        *pips(seat["hp"], seat["max_hp"]),
    ]
    role = [*side, Span(" · ", "soft")] if (side := standing(words, seat)) else []
    state = words.line("ui.seat_facts", **seat) if seat["alive"] else words.line("ui.dead")
    lines, gap = [head, [*role, *state]], [BLANK] * notes
    lines += [words.inked(badge) for badge in seat["badges"]]
    for mark in seat["marks"]:
        name = Span(mark_label(words, mark) + "  ", "gold")
        lines += [*gap, [name, Span(words.text(f"mark.{mark['id']}.brief"))]]
        lines += [words.line("face_state.cards", cards=mark["cards"])] * (len(mark["cards"]) > 0)
    for skill in seat["skills"]:
        lines += [*gap, *skill_lines(words, skill, notes=False)]
        lines += [_warning(words, "silenced")] * (skill in seat["silenced"])
    for kind in seat["lent"]:
        lines += [*gap, *card_lines(words, kind, notes=False), _warning(words, "lent")]
    for face in (*seat["equipment"], *seat["delayed"]):
        name_line, *rest = card_lines(words, face["kind"], notes=False)
        is_itself = face["card"].startswith(face["kind"] + " ")
        real = (
            [corner_of(face["card"].partition(" ")[2])] if is_itself else words.label(face["card"])
        )
        lines += [*gap, [*name_line, Span("  "), *real], *rest]
        states = {"suppressed": face["suppressed"], "wear": face["wear"], "user": face["user"]}
        lines += [_warning(words, name, **states) for name in states if states[name]]
    for hero in seat["held"]:
        name_line = [
            *hero_head(words, facts_of(words, hero)),
            Span(f"  {words.text('ui.held_hero')}", "secret"),
        ]
        lines += [*gap, name_line]
        for skill in facts_of(words, hero).skills:
            lines += skill_lines(words, skill, notes=False)
    return lines + folded(rulings(words, seat["skills"] if notes else ()))


def _warning(words: Words, name: str, /, **args: object) -> Line:
    return [Span(text, ink or "warn") for text, ink in words.line(f"face_state.{name}", **args)]


def seat_leaves(words: Words, table: TableView) -> list[Leaf]:
    seats = [table.seat(number) for number in sorted(table.shape["ring"])]
    return [
        Leaf(
            [Span(f"{seat['seat']} ", "faint"), *words.line("ui.named", seat=seat["seat"])],
            partial(seat_lines, words, seat),
            plate=Plate(seat_likeness(seat), faded=not seat["alive"]),
        )
        for seat in seats
    ]


def label_leaves(words: Words, labels: list[str]) -> list[Leaf]:
    return [card_leaf(words, label.partition(" ")[0], words.label(label)) for label in labels]


def hero_leaves(words: Words, heroes: Sequence[str]) -> list[Leaf]:
    return [
        Leaf(
            [Span(words.name("hero", hero), "hero")],
            partial(hero_lines, words, facts_of(words, hero)),
            plate=Plate(portrait_of(facts_of(words, hero)), closing=True),
        )
        for hero in heroes
    ]


def skill_leaves(words: Words, skills: list[str]) -> list[Leaf]:
    return [
        Leaf(words.line("ui.named_skill", skill=skill), partial(skill_lines, words, skill))
        for skill in skills
    ]

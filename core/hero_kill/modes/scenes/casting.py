"""The heroes that a scene leaves to its players' choice (S5)."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import phrase
from shaguan.core.files import Fields, bad
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.framework.draft import HeroQuestion, choose_faces
from shaguan.core.hero_kill.scenes.layout import CHOOSE, SPARE, describe_seat
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import DEAL, Table
from shaguan.core.spelling import to_id

_PROMPTS = {"hero": phrase("ask.hero"), "second": phrase("ask.second_hero")}
_UNCAST, _THEN = "uncast", "then"


def note_choices(table: Table, seats: Sequence[Fields]) -> None:
    """Keeps what is written of each seat with a choice, to describe it once that is made."""
    uncast: dict[str, dict[str, Any]] = {}
    for number, fields in enumerate(seats, 1):
        heroes = {key: to_id(fields.text(key)) for key in _PROMPTS if key in fields}
        if SPARE in fields:
            fields.require("second")
            heroes[SPARE] = fields.name(SPARE, "hero", table.library.heroes)
            if heroes[SPARE] == heroes["second"]:
                raise bad(fields.at(SPARE), "bad.same_hero")
        if CHOOSE in heroes.values():
            uncast[str(number)] = fields.values | heroes
            _vet_ahead(fields)
    if uncast:
        table.notes |= {_UNCAST: uncast, _THEN: table.stage}
        table.stage = DEAL
        pools = (open_heroes(table, table.seat(int(one)), uncast[one]) for one in uncast)
        if min(map(len, pools)) < 2 * len(uncast):
            raise bad("options", "bad.few_to_choose")


def _vet_ahead(fields: Fields) -> None:
    """What is written must suit whoever is chosen, and leave them some HP."""
    if "hidden" in fields:
        raise bad(fields.at("hidden"), "bad.not_hidden")
    fields.number("hp_bonus", 0, 1 - fields.values.get("max_hp", 1), 999)


def open_heroes(table: Table, seat: Seat, written: dict[str, Any]) -> list[str]:
    given = {hero.id for one in table.seats for hero in (one.hero, one.second)}
    for number, other in table.notes[_UNCAST].items():
        is_mine = int(number) == seat.number
        may_swap = is_mine and SPARE in written and written["hero"] == CHOOSE
        if not may_swap:
            given |= {other.get(key) for key in (*_PROMPTS, *[SPARE] * (not is_mine))}
    heroes = table.library.heroes
    pool = table.mode.hero_pool(table.values)
    return [
        one for one in pool if one not in given and (heroes[one].other_face or one) not in given
    ]


def may_be_named(table: Table, seat: Seat, hero: str) -> bool:
    """For a hero named before the deal, which need be in no enabled pack."""
    taken = {one.id for other in table.seats for one in (other.hero, other.second)}
    written = table.notes.get(_UNCAST, {}).get(str(seat.number), {})
    return written.get("hero") == CHOOSE and hero not in taken


async def ask_for_heroes(table: Table) -> None:
    for number, written in table.notes[_UNCAST].items():
        seat = table.seat(int(number))
        for key, prompt in _PROMPTS.items():
            if written.get(key) != CHOOSE:
                continue
            hero = table.wanted_heroes.get(seat.number) if key == "hero" else ""
            if not hero:
                answers = await Ask([HeroQuestion(seat, prompt, open_heroes(table, seat, written))])
                hero = (await choose_faces(table, {seat: answers[seat.number].items[0]}))[seat]
            if key == "hero" and hero == written.get("second"):
                written["second"] = written[SPARE]
            written[key] = hero
        describe_seat(seat, Fields(written, ""))
        table.rewire(seat)
        for hero in filter(None, (seat.hero.id, seat.second.id)):
            table.tell(told.HeroShown(seat.number, hero, hero == seat.second.id))
    del table.notes[_UNCAST]
    table.stage = table.notes.pop(_THEN)

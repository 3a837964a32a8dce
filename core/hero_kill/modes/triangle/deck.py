"""Where the hero cards are (T2, T5 to T7).

They live in `table.notes` and never in a pile of cards, so that no skill can come upon one.
"""

import random
from collections.abc import Sequence
from typing import Any

from shaguan.core.hero_kill.kit import DRAW, Card, Seat, Table, phrase, told
from shaguan.core.hero_kill.mode_kit import DrawPile, Secret, narrate


def blank_notes(seats: int) -> dict[str, Any]:
    """Each seat has its own list of the heroes it has `worn`, and the skills it has `awakened`."""
    notes: dict[str, Any] = {"buried": [], "discarded": []}
    for name in ("area", "fresh", "worn", "awakened"):
        notes[name] = [[] for _ in range(seats)]
    return notes


def buried(table: Table) -> list[list[Any]]:
    """Those in the draw pile, lowest first: each after the number of cards that lie under it."""
    places: list[list[Any]] = table.notes["buried"]
    return places


def discarded(table: Table) -> list[str]:
    heroes: list[str] = table.notes["discarded"]
    return heroes


def noted(seat: Seat, name: str) -> list[str]:
    """Empty in another mode, where a scene may have given a seat this one's skills."""
    notes = seat.table.notes
    entries: list[str] = notes[name][seat.number - 1] if name in notes else []
    return entries


def area(seat: Seat) -> list[str]:
    return noted(seat, "area")


def fresh(seat: Seat) -> list[str]:
    """Those of its hero area that came in this turn's draw phase (T8)."""
    return noted(seat, "fresh")


def take_from_area(seat: Seat, hero: str) -> None:
    area(seat).remove(hero)
    if hero in fresh(seat):
        fresh(seat).remove(hero)


def discard_from_area(seat: Seat, hero: str) -> None:
    take_from_area(seat, hero)
    discarded(seat.table).append(hero)
    narrate(seat.table, phrase("triangle.discards", seat=seat.number, hero=hero))


def scatter(heroes: Sequence[str], cards: int, rng: random.Random) -> list[list[Any]]:
    """Places for them among so many cards, as one shuffle of both would give."""
    places = sorted(rng.sample(range(cards + len(heroes)), len(heroes)))
    shuffled = rng.sample(heroes, len(heroes))
    return [[places[lower] - lower, hero] for lower, hero in enumerate(shuffled)]


class MixedPile(DrawPile):
    def size(self, table: Table) -> int:
        return len(table.pile) + len(buried(table))

    def peek(self, table: Table, count: int) -> list[Card]:
        cards, places = super().peek(table, count), buried(table)
        turned = []
        while places and places[-1][0] > len(table.pile) - len(cards):
            turned.append(places.pop()[1])
        if turned:
            discarded(table).extend(turned)
            narrate(table, phrase("triangle.turned_up", heroes=turned))
        return cards

    def deal_to(self, seat: Seat, count: int) -> list[Card]:
        table = seat.table
        if self.size(table) < count and (table.discard or discarded(table)):
            self.reshuffle(table)
        places, left, heroes = buried(table), len(table.pile), []
        for _ in range(count):
            if places and places[-1][0] >= left:
                heroes.append(places.pop()[1])
            elif left:
                left -= 1
        if heroes:
            _receive(seat, heroes)
        cards, table.pile = table.pile[left:][::-1], table.pile[:left]
        return cards

    def put_under(self, table: Table, cards: list[Card]) -> None:
        super().put_under(table, cards)
        for place in buried(table):
            place[0] += len(cards)

    def recycle(self, table: Table) -> None:
        places = scatter(discarded(table), len(table.discard), table.rng)
        super().recycle(table)
        buried(table)[:0] = places
        discarded(table).clear()


def _receive(seat: Seat, heroes: list[str]) -> None:
    table = seat.table
    area(seat).extend(heroes)
    if seat.has_turn and table.turn.phase == DRAW:
        fresh(seat).extend(heroes)
    seen, unseen = (
        told.Remarked(phrase("triangle.draws", seat=seat.number, number=len(heroes), heroes=named))
        for named in (heroes, [])
    )
    table.tell(Secret(seen, (seat.number,), unseen))

"""How well a side stands between two turns, as log-odds of winning. Self-play fits the weights."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from math import tanh
from typing import NamedTuple

from shaguan.core.files import shipped
from shaguan.core.hero_kill.card import DODGE, MEDICINE, SLASH, Card
from shaguan.core.hero_kill.effects import Once
from shaguan.core.hero_kill.library import Hero
from shaguan.core.hero_kill.rules import reach
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table

FORMAT = 1
WEIGHTS_FILE = "hero_kill/tuning/standing.toml"

Key = tuple[str, str]
Traits = list[tuple[Key, float]]
"""What is true of a seat, and how much so."""

_MOST_HP = 5
_FULL_HAND = 5
_BASIC = (DODGE, MEDICINE, SLASH)
_NUMBERS = [str(number) for number in range(_MOST_HP + 1)]
_STAYING_POWER = (0.0, 0.55, 0.8, 1.0, 1.1, 1.2)
"""By HP: how much use a seat will have of its skills and equipment."""
_USUAL_SEATS = 6
_CROWDING = 0.5
"""Each thing counts for more as seats fall: this is the power of their number."""


class Stakes(NamedTuple):
    sides: Sequence[float]
    """By seat number: from 1 for the viewer's own side to -1 for the other."""
    vital: Collection[int]
    """The seats whose death decides the game."""


@cache
def tuned() -> Mapping[str, Mapping[str, float]]:
    tables = dict(shipped(WEIGHTS_FILE))
    if tables.pop("format") > FORMAT:
        raise ValueError(f"{WEIGHTS_FILE} is of a newer release")
    return tables


@cache
def _weights() -> dict[Key, float]:
    return {(group, name): one for group, table in tuned().items() for name, one in table.items()}


def weigh(traits: Iterable[tuple[Key, float]]) -> float:
    weight = _weights().get
    return sum([weight(key, 0.0) * amount for key, amount in traits])


def standing(table: Table, stakes: Stakes) -> float:
    return sum([share * weigh(traits) for share, traits in table_traits(table, stakes)])


def chance(log_odds: float) -> float:
    return 0.5 + 0.5 * tanh(log_odds / 2)


def table_traits(table: Table, stakes: Stakes) -> list[tuple[float, Traits]]:
    """Of each living seat, with how much it counts for the viewer. It reads every hand."""
    sides, order = stakes.sides, table.order
    scale = (_USUAL_SEATS / max(len(order), 2)) ** _CROWDING
    ours = [seat for seat in order if sides[seat.number] > 0]
    theirs = [seat for seat in order if sides[seat.number] < 0]
    found = {seat: _seat_traits(seat, seat.number in stakes.vital) for seat in (*ours, *theirs)}
    for attackers, defenders in ((ours, theirs), (theirs, ours)):
        if frail := [seat for seat in attackers if seat.hp == 1]:
            for seat in attackers:
                if seat not in frail and any(card.family == MEDICINE for card in seat.hand):
                    found[seat].append((("seat", "can_save_a_friend"), 1))
        for seat in attackers:
            span = reach.attack_range(seat)
            near = [foe for foe in defenders if reach.distance(seat, foe) <= span]
            for foe in near:
                if foe.hp <= 2:
                    found[foe].append((("exposed", _NUMBERS[max(foe.hp, 0)]), 1))
            if near:
                weakest = _NUMBERS[max(min([foe.hp for foe in near] + [4]), 0)]
                is_armed = any(card.family == SLASH for card in seat.hand)
                found[seat].append((("threatens" if is_armed else "reaches", weakest), 1))
    return [(sides[seat.number] * scale, traits) for seat, traits in found.items()]


def hero_traits(hero: Hero) -> Traits:
    return _body_traits(hero.hp, hero.hp, hero.skills)


def _hand_traits(hand: Sequence[Card], hp: int) -> Traits:
    traits: Traits = [(("seat", "cards"), len(hand))]
    if len(hand) > _FULL_HAND:
        traits.append((("seat", "hoard"), len(hand) - _FULL_HAND))
    families: list[str] = []
    for card in hand:
        family = card.family
        if family in families:
            traits.append((("spare", family if family in _BASIC else "other"), 1))
        else:
            families.append(family)
            traits.append((("card", family), 1))
            if hp <= 2 and family in _BASIC:
                traits.append((("card_at_last_hp" if hp <= 1 else "card_at_two_hp", family), 1))
    if not hand:
        traits.append((("seat", "empty_hand"), 1))
    return traits


def _body_traits(hp: int, printed_hp: int, skills: Sequence[str]) -> Traits:
    level = max(min(hp, _MOST_HP), 0)
    power = _STAYING_POWER[level]
    return [
        (("seat", "alive"), 1),
        (("seat", "hp"), hp),
        (("hp", _NUMBERS[level]), 1),
        # Heroes with less HP have better skills, but to lose max HP is no gain.
        (("seat", "printed_hp"), min(printed_hp, _MOST_HP) - 4),
        (("seat", "skills"), power * len(skills)),
        *[(("skill", skill), power) for skill in skills],
    ]


def _seat_traits(seat: Seat, is_vital: bool) -> Traits:
    hp, cards = seat.hp, len(seat.hand)
    level = max(min(hp, _MOST_HP), 0)
    power, wait = _STAYING_POWER[level], seat.place / len(seat.table.order)
    traits = _body_traits(hp, seat.hero.hp, seat.working_skills) + _hand_traits(seat.hand, hp)
    traits += [(("wait", _NUMBERS[level]), wait), (("wait", "cards"), wait * cards)]
    if not seat.place:
        traits.append((("seat", "to_move"), 1))
    for slot, face in seat.equipment.items():
        traits += [(("slot", slot), power), (("worn", face.id), power)]
    for face in seat.delayed:
        traits += [(("delayed", face.id), 1), (("delayed_by_cards", face.id), cards - hp)]
    for mark, number in seat.marks.items():
        counts = seat.table.library.statuses[mark].shows in ("count", "pile")
        traits.append((("mark", mark), min(number, 4) ** 0.7 if counts and number > 0 else 1))
    for effect in (*seat.triggers, *seat.actives):
        if effect.once is Once.A_GAME and effect.is_spent(seat):
            traits.append((("spent", effect.id), 1))
    if cards > hp:
        traits.append((("seat", "cards_over_hp"), min(cards - hp, _FULL_HAND)))
    if seat.face_down:
        traits.append((("seat", "face_down"), 1))
    if seat.chained:
        traits.append((("seat", "chained"), 1))
    if is_vital:
        traits += [(("vital", _NUMBERS[level]), 1), (("vital", "hp"), hp)]
        traits.append((("vital", "cards"), cards))
    return traits

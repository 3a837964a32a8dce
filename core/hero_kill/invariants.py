"""What is true of every table after every event. `sim --check` and the tests run it."""

from shaguan.core.engine.game import BrokenInvariantError
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import DELAYED_TRICK, Card
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table


def check(table: Table) -> None:
    cards = table.pile + table.discard + table.processing
    loose = len(cards)
    for seat in table.seats:
        cards += _check_seat(seat)
    _require(len(cards) == table.card_total, f"{len(cards)} cards of {table.card_total} (C53)")
    _require(len(set(cards)) == len(cards), "a card is in two places (C53)")
    _require(len(table.holder) == len(cards) - loose, "a loose card has a holder")
    _require(len(table.order) == sum(seat.alive for seat in table.seats), "stale action order")
    if table.events and isinstance(table.events[-1], told.TurnBegan | told.TurnSkipped):
        _check_between_turns(table)


def _check_seat(seat: Seat) -> list[Card]:
    held = seat.cards + seat.delayed_cards
    for name, pile in seat.piles.items():
        held += pile
        _require(not seat.alive or seat.marks.get(name, 0) == len(pile), "a miscounted pile", seat)
    holder = seat.table.holder
    for card in held:
        if holder.get(card) is not seat:
            raise BrokenInvariantError(f"{seat} has {card} without holding it")
    _require(seat.hp <= seat.max_hp, "HP above max HP (C36)", seat)
    for slot, face in seat.equipment.items():
        _require(face.kind.type == slot, "a card in the wrong slot (C21)", seat)
    if seat.delayed:
        kinds = {face.id for face in seat.delayed if face.kind.type == DELAYED_TRICK}
        _require(len(kinds) == len(seat.delayed), "a bad judgement area (C29)", seat)
    return held


def _check_between_turns(table: Table) -> None:
    _require(not table.processing, "cards left in the processing area (C53)")
    _require(not (table.resolving or table.partings), "an effect outlived its turn")
    _require(table.current.alive, "a dead seat has the turn (C49)")
    for seat in table.seats:
        if seat.alive:
            lives = seat.hp > 0 or any(one.lives_at_zero for one in seat.modifiers)
            _require(lives and not seat.dying, "alive with no HP (C37)", seat)
        else:
            statuses = table.library.statuses
            marks = [name for name in seat.marks if not statuses[name].outlasts_death]
            # One who is to come back may be gathering a hand.
            hand = seat.hand if table.mode.is_out(seat) else ()
            _require(
                not (hand or seat.worn or seat.delayed or marks), "dead with cards (C38)", seat
            )


def _require(holds: bool, otherwise: str, seat: Seat | None = None) -> None:
    if not holds:
        raise BrokenInvariantError(f"{seat}: {otherwise}" if seat else otherwise)

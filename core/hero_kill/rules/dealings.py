"""Less common moves: into piles, between two hands at once, across the table, onto the deck."""

from collections.abc import Sequence

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card, Face, labels
from shaguan.core.hero_kill.rules.marks import mark, unmark
from shaguan.core.hero_kill.rules.moves import (
    between,
    hold,
    lift,
    settle,
    still_held,
    wear,
    welcome,
)
from shaguan.core.hero_kill.rules.piles import reveal, take_top
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.status import Shows, Status
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.wiring import WEAR


def heap(seat: Seat, pile: Status, cards: Sequence[Card], by: Seat | None = None) -> None:
    """Puts loose cards into a pile, triggering nothing."""
    seat.piles.setdefault(pile.id, []).extend(cards)
    seat.table.holder.update(dict.fromkeys(cards, seat))
    mark(seat, pile, len(seat.piles[pile.id]), by=by)


def _tell_stashed(seat: Seat, pile: Status, cards: Sequence[Card]) -> None:
    seen = () if pile.shows is Shows.HIDDEN_PILE else labels(list(cards))
    seat.table.tell(told.Stashed(seat.number, pile.id, len(cards), seen))


async def stash(seat: Seat, pile: Status, cards: Sequence[Card], owner: Seat | None = None) -> None:
    """`owner`'s cards, or else from the table or the discard pile.

    `discard`, `gain` and `take` get them out again.
    """
    table = seat.table
    loose = [card for card in cards if card in table.processing or card in table.discard]
    if seat.alive and (cards := still_held(owner, cards) if owner else loose):
        losses = lift(table, cards)
        heap(seat, pile, cards, owner)
        _tell_stashed(seat, pile, cards)
        await settle(losses)


def stash_top(seat: Seat, pile: Status, count: int = 1, by: Seat | None = None) -> list[Card]:
    cards = take_top(seat.table, count) if seat.alive else []
    if cards:
        heap(seat, pile, cards, by)
        _tell_stashed(seat, pile, cards)
    return cards


def clear_states(seat: Seat) -> None:
    """Ends every mark and pile on it that is a state."""
    for status in [seat.table.library.statuses[name] for name in seat.marks]:
        if status.is_state and (cards := seat.pile(status)):
            lift(seat.table, cards)
            seat.table.discard += cards
            seat.table.tell(told.Discarded(seat.number, labels(cards)))
        elif status.is_state:
            unmark(seat, status)


def show(seat: Seat, cards: Sequence[Card]) -> None:
    seat.table.tell(told.Shown(seat.number, labels(list(cards))))


def turn_up(table: Table, count: int = 1) -> list[Card]:
    """From the deck, for all to see. Whatever nobody gains must then be swept."""
    if cards := reveal(table, count):
        table.tell(told.Revealed(labels(cards)))
    return cards


def return_to_deck(table: Table, card: Card, *, bottom: bool = False) -> None:
    if card in table.processing:
        table.processing.remove(card)
        if bottom:
            table.mode.pile.put_under(table, [card])
        else:
            table.pile.append(card)
        table.tell(told.Returned((card.label,), bottom))


async def exchange(one: Seat, given: Sequence[Card], other: Seat, taken: Sequence[Card]) -> None:
    """Both sets move at once."""
    if not (one.alive and other.alive):
        return
    table = one.table
    moves = [(one, other, still_held(one, given)), (other, one, still_held(other, taken))]
    losses = [lift(table, cards) for _, _, cards in moves]
    for _, receiver, cards in moves:
        hold(receiver, cards)
    for (giver, receiver, cards), lost in zip(moves, losses, strict=True):
        if cards:
            event = told.Gave(giver.number, receiver.number, len(cards), labels(cards))
            table.tell(between(event, lost))
    await settle(losses[0] + losses[1], [*given, *taken])
    for _, receiver, cards in moves:
        if cards:
            await welcome(receiver, cards)


async def pass_equipment(face: Face, wearer: Seat) -> None:
    """From one seat's slot to another's, if that is empty."""
    table = wearer.table
    holder = table.holder.get(face.cards[0])
    in_place = holder is not None and face in holder.equipment.values()
    if in_place and wearer.alive and face.kind.type not in wearer.equipment:
        tags = {name: n for name, n in table.tags.get(face.cards[0], {}).items() if name != WEAR}
        losses = lift(table, face.cards)
        wear(wearer, face, tags)
        table.tell(told.Passed(face.id, wearer.number))
        await settle(losses)


def lying_as(table: Table, card: Card) -> tuple[Seat, Face]:
    """Who has a card that is equipped or waiting to be judged, and what it counts as there."""
    holder = table.holder[card]
    faces = (*holder.equipment.values(), *holder.delayed)
    return holder, next(face for face in faces if card in face.cards)

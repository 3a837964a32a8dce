"""Moving cards, and telling each seat as much of it as it may see (C42, C47)."""

from collections.abc import Sequence

from shaguan.core.engine.events import Event, Secret
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import SLOTS, Card, Face, labels
from shaguan.core.hero_kill.moments import CARDS_GAINED, CARDS_LOST, DELAYED, EQUIPMENT, HAND, Move
from shaguan.core.hero_kill.rules.piles import take_top
from shaguan.core.hero_kill.rules.reach import holding_bar
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table

Losses = list[tuple[Seat, Card, str]]


def lift(table: Table, cards: Sequence[Card]) -> Losses:
    """Takes cards from wherever they are. The caller puts them down before any event."""
    losses: Losses = []
    for card in cards:
        seat = table.holder.pop(card, None)
        if seat is None:
            (table.processing if card in table.processing else table.discard).remove(card)
        elif card in seat.hand:
            seat.hand.remove(card)
            losses.append((seat, card, HAND))
        else:
            losses.append((seat, card, _lift_face_up(seat, card)))
    return losses


def _lift_face_up(seat: Seat, card: Card) -> str:
    for slot, face in seat.equipment.items():
        if card in face.cards:
            del seat.equipment[slot]
            seat.table.rewire(seat)
            return EQUIPMENT
    seat.delayed = [face for face in seat.delayed if card not in face.cards]
    return DELAYED


async def settle(losses: Losses) -> None:
    """Opens the "cards lost" window once for each seat that lost any."""
    if not losses or CARDS_LOST not in losses[0][0].table.listeners:
        return
    moves: dict[Seat, Move] = {}
    for seat, card, area in losses:
        move = moves.setdefault(seat, Move(seat))
        move.cards.append(card)
        move.areas.append(area)
    for seat, move in moves.items():
        await fire(CARDS_LOST, move, seat)


def hold(seat: Seat, cards: Sequence[Card]) -> None:
    """Puts loose cards into a hand, triggering nothing."""
    seat.hand += cards
    holder = seat.table.holder
    for card in cards:
        holder[card] = seat


def wear(seat: Seat, face: Face) -> None:
    """Puts a loose card into its empty slot, triggering nothing."""
    worn = {**seat.equipment, face.kind.type: face}
    seat.equipment = {slot: worn[slot] for slot in SLOTS if slot in worn}
    seat.table.holder.update(dict.fromkeys(face.cards, seat))
    seat.table.rewire(seat)


def delay(seat: Seat, face: Face) -> None:
    """Puts a loose card into a judgement area, triggering nothing."""
    seat.delayed.append(face)
    seat.table.holder.update(dict.fromkeys(face.cards, seat))


def lay_down(table: Table, cards: Sequence[Card]) -> Losses:
    losses = lift(table, cards)
    table.processing += cards
    return losses


def sweep(table: Table, cards: Sequence[Card]) -> None:
    """Discards those of the cards that are still in the processing area."""
    for card in cards:
        if card in table.processing:
            table.processing.remove(card)
            table.discard.append(card)


def on_table(face: Face | None, table: Table) -> bool:
    """Whether there are real cards behind it, and nobody has taken them."""
    return bool(face and face.cards and all(card in table.processing for card in face.cards))


async def _receive(seat: Seat, cards: Sequence[Card], event: Event, losses: Losses) -> None:
    hold(seat, cards)
    seat.table.tell(event)
    if losses:
        await settle(losses)
    if CARDS_GAINED in seat.table.listeners:
        await fire(CARDS_GAINED, Move(seat, list(cards), [HAND] * len(cards)), seat)


async def draw(seat: Seat, count: int = 1) -> list[Card]:
    cards = take_top(seat.table, count) if seat.alive and count > 0 else []
    if cards:
        number, drawn = seat.number, len(cards)
        event = told.Drew(number, drawn, labels(cards))
        await _receive(seat, cards, Secret(event, (number,), told.Drew(number, drawn, ())), [])
    return cards


def _still_held(seat: Seat, cards: Sequence[Card]) -> list[Card]:
    """Whatever resolved since the cards were named may have moved some of them (C49)."""
    holder = seat.table.holder
    return [card for card in cards if holder.get(card) is seat]


async def gain(seat: Seat, cards: Sequence[Card], owner: Seat | None = None) -> None:
    """Takes cards that everyone has seen: `owner`'s, or else from the table or the discard pile."""
    table = seat.table
    if owner:
        cards = _still_held(owner, cards)
    else:
        cards = [card for card in cards if card in table.processing or card in table.discard]
    if seat.alive and cards:
        losses = lift(table, cards)
        await _receive(seat, cards, told.Gained(seat.number, labels(cards)), losses)


async def give(giver: Seat, cards: Sequence[Card], receiver: Seat) -> None:
    cards = _still_held(giver, cards)
    if receiver.alive and cards:
        losses = lift(giver.table, cards)
        event = told.Gave(giver.number, receiver.number, len(cards), labels(cards))
        await _receive(receiver, cards, _between(event, losses), losses)


async def take(taker: Seat, owner: Seat, card: Card | None) -> None:
    if taker.alive and card and _still_held(owner, (card,)):
        losses = lift(taker.table, (card,))
        event = told.Took(taker.number, owner.number, 1, (card.label,), losses[0][2])
        await _receive(taker, (card,), _between(event, losses), losses)


def _between(event: told.Gave | told.Took, losses: Losses) -> Secret:
    face_up = tuple([card.label for _, card, area in losses if area != HAND])
    return Secret(event, (event.seat, event.target), event._replace(cards=face_up))


async def discard(seat: Seat, cards: Sequence[Card]) -> None:
    if cards := _still_held(seat, cards):
        table = seat.table
        losses = lift(table, cards)
        table.discard += cards
        table.tell(told.Discarded(seat.number, labels(cards)))
        await settle(losses)


async def strip(by: Seat, owner: Seat, card: Card | None) -> None:
    """Discards a card of another seat."""
    if card and _still_held(owner, (card,)):
        table = by.table
        losses = lift(table, (card,))
        table.discard.append(card)
        table.tell(told.Stripped(by.number, owner.number, (card.label,), losses[0][2]))
        await settle(losses)


async def equip(seat: Seat, face: Face) -> None:
    """The card already in that slot goes to the discard pile in the same move (C21)."""
    table = seat.table
    old = seat.equipment.get(face.kind.type)
    old_cards = old.cards if old else ()
    losses = lift(table, (*face.cards, *old_cards))
    table.discard += old_cards
    wear(seat, face)
    table.tell(told.Equipped(seat.number, face.id, labels(face.cards), face.via, labels(old_cards)))
    await settle(losses)


async def pass_delayed(face: Face, holder: Seat) -> None:
    """Moves a delayed trick from the table or a judgement area, if it can lie there (C29)."""
    table = holder.table
    in_place = on_table(face, table) or any(face in seat.delayed for seat in table.seats)
    if in_place and holder.alive and not holding_bar(face, holder):
        losses = lift(table, face.cards)
        delay(holder, face)
        table.tell(told.Passed(face.id, holder.number))
        await settle(losses)

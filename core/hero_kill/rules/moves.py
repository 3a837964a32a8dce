"""Moving cards, and telling each seat as much of it as it may see (C42, C47)."""

from collections.abc import Mapping, Sequence
from functools import cache

from shaguan.core.engine.events import Event, Secret
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import SLOTS, Card, Face, labels
from shaguan.core.hero_kill.effects import Parting
from shaguan.core.hero_kill.moments import DELAYED, DISCARD, EQUIPMENT, HAND, PILE, Draw, Move
from shaguan.core.hero_kill.rules.caps import may_trigger
from shaguan.core.hero_kill.rules.marks import mark
from shaguan.core.hero_kill.rules.reach import holding_bar
from shaguan.core.hero_kill.rules.windows import announce, fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.timing import ANY_DRAW, CARDS_GAINED, CARDS_LOST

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
            losses.append((seat, card, _lift_from_the_table(seat, card)))
    return losses


def _lift_from_the_table(seat: Seat, card: Card) -> str:
    for name, pile in seat.piles.items():
        if card in pile:
            pile.remove(card)
            status = seat.table.library.statuses[name]
            mark(seat, status, len(pile), by=seat.marked_by(status))
            return PILE
    for slot, face in seat.equipment.items():
        if card in face.cards:
            if seat.alive and seat.gear.get(slot) is face:
                partings = (one for one in face.kind.effects if isinstance(one, Parting))
                seat.table.partings += [(seat, parting) for parting in partings]
            del seat.equipment[slot]
            seat.set_equipment(seat.equipment)
            seat.table.rewire(seat)
            return EQUIPMENT
    seat.delayed = [face for face in seat.delayed if card not in face.cards]
    return DELAYED


async def settle(losses: Losses, arrived: Sequence[Card] = ()) -> None:
    """Opens the "cards lost" window once for each seat that lost any.

    `arrived` are cards that came into hands in the same move.
    """
    if not losses:
        return
    table = losses[0][0].table
    partings, table.partings = table.partings, []
    for loser, _, _ in losses:
        if CARDS_LOST in loser.windows:
            for seat, move in _moves(table, losses, arrived).items():
                await fire(CARDS_LOST, move, seat)
            break
    for seat, parting in partings:
        if seat.alive and may_trigger(table):
            table.resolving.append(parting.id)
            announce(seat)
            await parting.handler(seat)
            table.resolving.pop()


def _moves(table: Table, losses: Losses, arrived: Sequence[Card]) -> dict[Seat, Move]:
    moves: dict[Seat, Move] = {}
    for seat, card, area in losses:
        if area != PILE:
            move = moves.get(seat) or moves.setdefault(seat, Move(seat, skill=_cause(table)))
            move.cards.append(card)
            move.areas.append(area)
            move.emptied |= area == HAND and set(arrived).issuperset(seat.hand)
    return moves


def _cause(table: Table) -> str:
    return table.resolving[-1] if table.resolving else ""


def hold(seat: Seat, cards: Sequence[Card]) -> None:
    """Puts loose cards into a hand, triggering nothing."""
    seat.hand += cards
    holder = seat.table.holder
    for card in cards:
        holder[card] = seat


def _retag(table: Table, face: Face, tags: Mapping[str, int] | None) -> None:
    table.tags.pop(face.cards[0], None)
    if tags:
        table.tags[face.cards[0]] = dict(tags)


def wear(seat: Seat, face: Face, tags: Mapping[str, int] | None = None) -> None:
    """Puts a loose card into its empty slot, triggering nothing."""
    _retag(seat.table, face, tags)
    worn = {**seat.equipment, face.kind.type: face}
    seat.set_equipment({slot: worn[slot] for slot in SLOTS if slot in worn})
    seat.table.holder.update(dict.fromkeys(face.cards, seat))
    seat.table.rewire(seat)


def delay(seat: Seat, face: Face, tags: Mapping[str, int] | None = None) -> None:
    """Puts a loose card into a judgement area, triggering nothing."""
    _retag(seat.table, face, tags)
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
    return bool(face and face.cards and all(map(table.processing.__contains__, face.cards)))


async def _receive(seat: Seat, cards: Sequence[Card], event: Event, losses: Losses) -> None:
    hold(seat, cards)
    seat.table.tell(event)
    if losses:
        await settle(losses)
    if CARDS_GAINED in seat.windows:
        await welcome(seat, cards)


async def welcome(seat: Seat, cards: Sequence[Card]) -> None:
    move = Move(seat, list(cards), [HAND] * len(cards), skill=_cause(seat.table))
    await fire(CARDS_GAINED, move, seat)


async def draw(seat: Seat, count: int = 1) -> list[Card]:
    if count > 0 and ANY_DRAW in seat.windows:
        await fire(ANY_DRAW, due := Draw(count), seat)
        count = due.count
    cards = seat.table.mode.pile.deal_to(seat, count) if seat.alive and count > 0 else []
    if cards:
        number, drawn = seat.number, len(cards)
        event = told.Drew(number, drawn, labels(cards))
        hold(seat, cards)
        seat.table.tell(Secret(event, (number,), _drew_unseen(number, drawn)))
        if CARDS_GAINED in seat.windows:
            await welcome(seat, cards)
    return cards


@cache
def _drew_unseen(seat: int, count: int) -> told.Drew:
    return told.Drew(seat, count, ())


def still_held(seat: Seat, cards: Sequence[Card]) -> list[Card]:
    """Whatever resolved since the cards were named may have moved some of them (C49)."""
    holder = seat.table.holder
    return [card for card in cards if holder.get(card) is seat]


async def gain(seat: Seat, cards: Sequence[Card], owner: Seat | None = None) -> None:
    """Takes cards that everyone has seen: `owner`'s, or else from the table or the discard pile."""
    table = seat.table
    if owner:
        cards = still_held(owner, cards)
    else:
        cards = [card for card in cards if card in table.processing or card in table.discard]
    if seat.alive and cards:
        losses = lift(table, cards)
        await _receive(seat, cards, told.Gained(seat.number, labels(cards)), losses)


async def give(giver: Seat, cards: Sequence[Card], receiver: Seat, *, shown: bool = False) -> None:
    cards = still_held(giver, cards)
    if receiver.alive and cards:
        losses = lift(giver.table, cards)
        event = told.Gave(giver.number, receiver.number, len(cards), labels(cards))
        await _receive(receiver, cards, event if shown else between(event, losses), losses)


async def take(taker: Seat, owner: Seat, *cards: Card | None, shown: bool = False) -> None:
    held = still_held(owner, [card for card in cards if card])
    if taker.alive and held:
        losses = lift(taker.table, held)
        event = told.Took(taker.number, owner.number, len(held), labels(held), losses[0][2])
        await _receive(taker, held, event if shown else between(event, losses), losses)


def between(event: told.Gave | told.Took, losses: Losses) -> Secret:
    face_up = tuple([card.label for _, card, area in losses if area != HAND])
    return Secret(event, (event.seat, event.target), event._replace(cards=face_up))


async def discard(seat: Seat, cards: Sequence[Card]) -> None:
    if cards := still_held(seat, cards):
        table = seat.table
        losses = lift(table, cards)
        table.discard += cards
        if table.turn.phase == DISCARD and seat.has_turn:
            table.discarded += [card for _, card, area in losses if area in (HAND, EQUIPMENT)]
        table.tell(told.Discarded(seat.number, labels(cards)))
        await settle(losses)


async def strip(by: Seat, owner: Seat, card: Card | None) -> None:
    """Discards a card of another seat."""
    if card and still_held(owner, (card,)):
        table = by.table
        losses = lift(table, (card,))
        table.discard.append(card)
        table.tell(told.Stripped(by.number, owner.number, (card.label,), losses[0][2]))
        await settle(losses)


async def equip(seat: Seat, face: Face) -> None:
    """From anywhere. The card already in that slot is discarded in the same move (C21)."""
    table = seat.table
    if not seat.alive:
        return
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
        delay(holder, face, table.tags.get(face.cards[0]))
        table.tell(told.Passed(face.id, holder.number))
        await settle(losses)

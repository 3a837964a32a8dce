"""The draw pile (C44 to C46)."""

from shaguan.core.engine.settings import NO_LIMIT
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Table


def reshuffle_limit(table: Table) -> int:
    """0 if there is none."""
    limit = table.values["reshuffles"]
    return 0 if limit == NO_LIMIT else int(limit)


class DrawPile:
    """How cards come off the pile. A mode that mixes other things into it has its own."""

    def size(self, table: Table) -> int:
        return len(table.pile)

    def peek(self, table: Table, count: int) -> list[Card]:
        if len(table.pile) < count and table.discard:
            self.reshuffle(table)
        return table.pile[: -count - 1 : -1]

    def deal_to(self, seat: Seat, count: int) -> list[Card]:
        """Takes off the cards that a seat draws or is dealt."""
        return take_top(seat.table, count)

    def put_under(self, table: Table, cards: list[Card]) -> None:
        """Loose cards, of which the last is drawn first."""
        table.pile = cards + table.pile

    def reshuffle(self, table: Table) -> None:
        limit = reshuffle_limit(table)
        if table.reshuffles + 1 == limit:
            end_game(table, (), "reshuffles")
        table.reshuffles += 1
        self.recycle(table)
        table.tell(told.Reshuffled(table.reshuffles, limit))

    def recycle(self, table: Table) -> None:
        """Shuffles the discard pile and puts it under the draw pile."""
        cards, table.discard = table.discard, []
        table.rng.shuffle(cards)
        self.put_under(table, cards)


def peek(table: Table, count: int) -> list[Card]:
    """The top cards, top first, left where they are. There may be fewer than asked for."""
    return table.mode.pile.peek(table, count)


def take_top(table: Table, count: int) -> list[Card]:
    cards = table.mode.pile.peek(table, count)
    del table.pile[len(table.pile) - len(cards) :]
    return cards


def reveal(table: Table, count: int) -> list[Card]:
    """Turns the top cards face up into the processing area."""
    cards = take_top(table, count)
    table.processing += cards
    return cards


def put_back(table: Table, top: list[Card], bottom: list[Card]) -> None:
    """Reorders cards of the pile. In both lists the first card is drawn first."""
    moved = {*top, *bottom}
    table.pile = [card for card in table.pile if card not in moved] + top[::-1]
    table.mode.pile.put_under(table, bottom[::-1])

"""Putting a table in order after a handler has failed half way."""

from itertools import chain

from shaguan.core.hero_kill.rules.dying import resolve_dying
from shaguan.core.hero_kill.table import Table


class Repair:
    """Made before the handler starts. What the handler had finished doing stays done."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._cards = table.every_card()
        self._processing = table.processing[:]
        self._depth = len(table.resolving)
        self._dying = [seat for seat in table.seats if seat.dying]

    def restore(self) -> None:
        """Cards that it left on the table, or in no place at all, are discarded."""
        table = self._table
        del table.resolving[self._depth :]
        table.backs, table.partings = {}, []
        table.processing[:] = [card for card in table.processing if card in self._processing]
        table.holder.clear()
        for seat in table.seats:
            held = chain(seat.cards, seat.delayed_cards, *seat.piles.values())
            table.holder.update(dict.fromkeys(held, seat))
        placed = set(table.every_card())
        table.discard += [card for card in self._cards if card not in placed]

    async def resume_rescues(self) -> None:
        for seat in self._table.order[:]:
            if seat.dying and seat not in self._dying:
                seat.dying = False
                await resolve_dying(seat, None)

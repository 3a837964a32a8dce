"""The points at which the rules and the bots turn to the mode. Each has the plainest default."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase
from shaguan.core.hero_kill.bots.open_beliefs import OpenBeliefs
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.hero_kill.rules.piles import DrawPile
from shaguan.core.hero_kill.rules.turn import next_round_the_ring

if TYPE_CHECKING:
    from shaguan.core.hero_kill.bots.mind import Beliefs
    from shaguan.core.hero_kill.player import Player
    from shaguan.core.hero_kill.seat import Seat
    from shaguan.core.hero_kill.table import Table
    from shaguan.core.hero_kill.view import View


class Hooks(ABC):
    pile = DrawPile()
    fixes_factions = False
    """No skill can change a seat's faction."""

    @abstractmethod
    async def set_up(self, table: Table) -> None:
        """Heroes, and then `deal_hands`."""

    @abstractmethod
    def check_victory(self, table: Table) -> None:
        """Ends the game if a death has decided it."""

    def invest(self, seat: Seat) -> int:
        """Gives a seat what its role brings, except HP. Returns the extra max HP it is due.

        It is called in scenes too, and again whenever the seat's hero or faction changes.
        """
        seat.role_shown = True
        seat.table.rewire(seat)
        return 0

    def rule_skills(self, seat: Seat) -> Sequence[str]:
        """Skills that are really the mode's rules: nothing can take, copy or silence them.

        Call `table.rewire(seat)` when the answer changes.
        """
        return ()

    def is_lord(self, seat: Seat) -> bool:
        """Whether lord skills work for it."""
        return False

    def leads(self, seat: Seat) -> bool:
        """Whether it is the lord for a skill that only asks who is."""
        return self.is_lord(seat)

    async def next_seat(self, table: Table) -> Seat:
        """Whose turn follows, extra turns apart. It keeps `table.round` too."""
        return next_round_the_ring(table)

    async def out_of_turns(self, table: Table) -> None:
        """Must end the game (C57)."""
        end_game(table, (), "turns")

    def base_hand_limit(self, seat: Seat) -> int:
        """Before skills and equipment change it (C13)."""
        return max(seat.hp, 0)

    def may_save(self, helper: Seat, dying: Seat) -> bool:
        return True

    def reveal_bar(self, seat: Seat) -> Phrase | None:
        """Why it may not reveal a hidden hero now."""
        return None

    async def reward(self, killer: Seat, victim: Seat) -> None:
        """For a living killer, once the victim's cards are gone."""
        return

    def is_out(self, seat: Seat) -> bool:
        """Whether it will take no more part."""
        return not seat.alive

    def side(self, seat: Seat) -> str:
        """What a win counts for in the statistics."""
        return seat.role or str(seat.number)

    def teammates(self, seat: Seat) -> Collection[Seat]:
        """The others whom everyone knows to be on its team. They share a channel."""
        return ()

    def first_side(self, table: Table) -> set[int]:
        """Asked before `set_up`: the seats that the first of two levels of bot plays."""
        return {seat.number for seat in table.seats[::2]}

    def beliefs(self, table: Table, views: Mapping[int, View]) -> Mapping[int, Beliefs]:
        """How the bot behind each view tells friend from foe. By default, by `regard`."""
        return {seat: OpenBeliefs(view, self) for seat, view in views.items()}

    def regard(self, view: View, other: Player) -> float:
        """From -1.5 for one whose death wins the game, by -1 and 1, to 1.5 for the reverse."""
        return 1.0 if view.role and other.role == view.role else -1.0

    def is_vital(self, view: View, player: Player) -> bool:
        """Whether the viewer has lost if this seat, which may be its own, dies now."""
        return False

"""The state of a game of Mafia."""

import random
from collections import Counter
from collections.abc import Sequence

from shaguan.core.engine.events import Event, Secret
from shaguan.core.engine.game import Game
from shaguan.core.engine.settings import Values
from shaguan.core.mafia.record import Record
from shaguan.core.mafia.shapes import ROLES, Night

DEAL = "deal"


class Table(Game):
    def __init__(self, values: Values, roles: Sequence[str], seed: str) -> None:
        super().__init__()
        self.values = values
        self.seed = seed
        self.roles = dict(enumerate(roles, 1))
        self.referee = len(roles) + 1 if values["judge"] == "human" else 0
        counts = {role: roles.count(role) for role in ROLES if role in roles}
        self.record = Record(counts, list(self.roles))
        self.nights: list[Night] = []
        self.injections: Counter[int] = Counter()
        self.empty_injections: Counter[int] = Counter()
        self.phase = DEAL
        self.dark = False
        self.step = ""
        """The role that is awake, or the part of the day."""
        self.picks: dict[int, int] = {}
        """In a night step, the latest last. A bot may be reading it, so it is never changed."""
        self.anchor = len(roles)
        self.rigged_anchor = 0
        """A scene's, in place of a random one: its steps must know who speaks first."""
        self.floor = 0
        self.ballot = 0
        self.candidates: list[int] = []
        self.owed_words: list[int] = []
        """The dead who have still to speak."""

    def chance(self, *occasion: object) -> random.Random:
        """Each draw stands alone, so that no public one depends on the secret ones before it."""
        return random.Random(repr((self.seed, self.record.day, self.ballot, *occasion)))

    def living(self, *roles: str) -> list[int]:
        return [seat for seat in self.record.living if self.roles[seat] in roles]

    def gone(self) -> list[int]:
        """The dead, once they have had any last words."""
        here = (*self.record.living, *self.owed_words)
        return [seat for seat in self.roles if seat not in here]

    def onlookers(self) -> list[int]:
        """Those from whom nothing is kept (M40, M48)."""
        judge = [self.referee] if self.referee else []
        return judge + (self.gone() if self.values["dead_see_all"] else [])

    def whisper(self, role: str, event: Event) -> None:
        self.tell(Secret(event, (*self.living(role), *self.onlookers())))

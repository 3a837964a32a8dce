"""Who has helped and hurt whom, read from public events only, so that all bots can share it."""

from collections import defaultdict

from shaguan.core.engine.events import Event
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.moments import DELAYED
from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL, RENEGADE
from shaguan.core.hero_kill.view import View

_SIDES = {LORD: 1.0, LOYALIST: 1.0, REBEL: -1.0, RENEGADE: 0.0}
_CONVINCED = 4.0
_KINDNESS: dict[str, float] = {Purpose.HELP: 1.0, Purpose.HARM: -0.8}


class Evidence:
    def __init__(self, public: View) -> None:
        self._view = public
        self.lean = [0.0] * (len(public.players) + 1)
        """By seat number: above 0 it has acted for the lord, below 0 against."""
        self._version = 0
        self._unsure: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
        """What was done to a hidden seat: by whom, how kindly, and the side we took it to be on."""

    def catch_up(self) -> int:
        """Returns a number that changes whenever a belief built on this might."""
        for event in self._view.news():
            if type(event) in _TELLING:
                self._read(event)
        return self._version

    def _read(self, event: Event) -> None:
        advice = self._view.library.card_advice
        match event:
            case told.Used() if event.targets and event.card in advice:
                for target in event.targets:
                    self._note(event.seat, target, -advice[event.card].hostility)
            case told.Invoked():
                for target in event.targets:
                    self._note(event.seat, target, _KINDNESS.get(event.purpose, 0))
            case told.Countered() if event.against in advice:
                saved = (advice[event.against].stakes > 0) == event.cancels
                self._note(event.seat, event.target, 1.2 if saved else -1.2)
            case told.Took() | told.Stripped():
                self._note(event.seat, event.target, 0.8 if event.area == DELAYED else -0.7)
            case told.Supplied() | told.Gave():
                self._note(event.seat, event.target, 1.0)
            case told.Replaced():
                self._note(event.seat, event.target, event.good - event.was_good)
            case told.Died():
                self._rethink(event.seat, _SIDES[event.role])

    def _note(self, actor: int, target: int, kindness: float) -> None:
        if actor == target or not kindness:
            return
        role = self._view.players[target - 1].role
        side = _SIDES[role] if role else max(-0.8, min(0.8, self.lean[target] / 2))
        if not role:
            self._unsure[target].append((actor, kindness, side))
        self._shift(actor, kindness * side)

    def _rethink(self, shown: int, side: float) -> None:
        """A role is shown, so what was done to that seat can now be weighed properly."""
        for actor, kindness, assumed in self._unsure.pop(shown, ()):
            self._shift(actor, kindness * (side - assumed) / 2)
        self._version += 1

    def _shift(self, seat: int, by: float) -> None:
        lean = max(-_CONVINCED, min(_CONVINCED, self.lean[seat] + by))
        if lean != self.lean[seat] and not self._view.players[seat - 1].role:
            self.lean[seat] = lean
            self._version += 1


_TELLING = {
    *(told.Used, told.Invoked, told.Countered, told.Took, told.Stripped),
    *(told.Supplied, told.Gave, told.Replaced, told.Died),
}

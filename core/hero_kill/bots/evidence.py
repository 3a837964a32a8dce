"""Who has helped and hurt whom, read from public events only, so that all bots can share it."""

from collections import defaultdict

from shaguan.core.engine.events import Event
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.advice import CardAdvice
from shaguan.core.hero_kill.card import DELAYED_TRICK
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
        self.deaths = 0
        self._version = 0
        # Events are read late, at a moment that depends on what the bots hold, so whatever they
        # are weighed against must come from the events too and not from the table as it is now.
        self._roles = {one.number: one.role for one in public.players if one.role}
        self._delayed = {one.number for one in public.players if one.delayed}
        self._giver = 0
        """Whose own kind or neutral skill is under way. Any other gift may have been forced."""
        self._last_user: dict[str, int] = {}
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
            case told.Used():
                self._giver = 0
                if event.targets and event.card in advice:
                    self._read_use(event, advice[event.card])
            case told.TurnBegan():
                self._delayed.discard(event.seat)
            case told.Invoked():
                self._giver = event.seat * (event.purpose != Purpose.HARM)
                for target in event.targets:
                    self._note(event.seat, target, _KINDNESS.get(event.purpose, 0))
            case told.Countered() if event.against in advice:
                self._read_nullify(event, advice[event.against])
            case told.Took() | told.Stripped():
                self._note(event.seat, event.target, 0.8 if event.area == DELAYED else -0.7)
                if event.area == DELAYED:
                    self._delayed.discard(event.target)
            case told.Gave() if event.seat != self._giver:
                pass
            case told.Supplied() | told.Gave():
                self._note(event.seat, event.target, 1.0)
            case told.Replaced():
                self._note(event.seat, event.target, event.good - event.was_good)
            case told.Died():
                self.deaths += 1
                self._roles[event.seat] = event.role
                self._rethink(event.seat, _SIDES[event.role])

    def _read_use(self, event: told.Used, advice: CardAdvice) -> None:
        self._last_user[event.card] = event.seat
        if self._view.library.kinds[event.card].type == DELAYED_TRICK:
            self._delayed.update(event.targets)
        # With no real card behind it, it may be another seat's skill that put this one up to it.
        for target in event.targets if event.cards else ():
            self._note(event.seat, target, -advice.hostility)

    def _read_nullify(self, event: told.Countered, trick: CardAdvice) -> None:
        if trick.lifts_delayed and event.target in self._delayed:
            # It may have been meant to rob or to free: all that is sure is who was thwarted.
            user = self._last_user.get(event.against, event.seat)
            self._note(event.seat, user, -1.2 if event.cancels else 1.2)
        else:
            saved = (trick.stakes > 0) == event.cancels
            self._note(event.seat, event.target, 1.2 if saved else -1.2)

    def _note(self, actor: int, target: int, kindness: float) -> None:
        if actor == target or not kindness:
            return
        role = self._roles.get(target)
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
        if lean != self.lean[seat] and seat not in self._roles:
            self.lean[seat] = lean
            self._version += 1


_TELLING = {
    *(told.Used, told.Invoked, told.Countered, told.Took, told.Stripped),
    *(told.Supplied, told.Gave, told.Replaced, told.Died, told.TurnBegan),
}

"""Who has helped and hurt whom, read from public events only, so that all bots can share it."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from math import exp
from typing import Any

from shaguan.core.engine.events import Event
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import DELAYED_TRICK, SLASH
from shaguan.core.hero_kill.moments import DELAYED, PLAY
from shaguan.core.hero_kill.view import View

_KINDNESS: dict[str, float] = {Purpose.HELP: 1.0, Purpose.HARM: -0.8}
_SLIP = 0.03
"""How often a player does what suits its side not at all."""
_RESOLVE = 5.0
_USUAL_HP = 4
_UNDER_PRESSURE = 0.3
"""How much an attack tells that is made in another's turn, often to escape something worse."""
# How often a seat has the means: to save the dying, and to strike a leader in its own turn.
_HAS_MEDICINE, _HAS_NULLIFY = 0.2, 0.15
_FROM_AFAR, _FROM_NEXT_DOOR, _WITH_THE_CARD_IN_HAND = 0.3, 0.55, 0.7


@dataclass(slots=True)
class Deed:
    actor: int
    target: int
    kindness: float
    """Below 0 it is a harm. A Slash is -1."""
    chance: float = 0
    """If not 0, the deed was left undone, and this is how likely the seat had the means."""

    def likelihood(self, attitude: float) -> float:
        """That a seat would behave so, if this is what it thinks of the target."""
        wish = attitude if self.kindness > 0 else -attitude
        willing = _SLIP + (1 - _SLIP) / (1 + exp(-_RESOLVE * wish))
        return 1 - self.chance * willing if self.chance else willing ** abs(self.kindness)


class Ledger:
    """Events are read late, at a moment that depends on what the bots hold. So whatever they are
    weighed against comes from the events too, and never from the table as it is now."""

    def __init__(self, public: View, leaders: Collection[int] = ()) -> None:
        self._view = public
        self._leaders = leaders
        """Seats that everyone has a reason to strike or to shield, so that not doing so tells."""
        self._advice = public.library.card_advice
        self._kinds = public.library.kinds
        seats = range(len(public.players) + 1)
        self.kindness = [[0.0 for _ in seats] for _ in seats]
        """By actor and then target: all that the one has done for the other."""
        self.hp = {one.number: one.hp or _USUAL_HP for one in public.players if one.alive}
        """Of the living, as of the last deed read."""
        self._delayed = {one.number for one in public.players if one.delayed}
        self._giver = 0
        """Whose own kind or neutral skill is under way. Any other gift may have been forced."""
        self._last_user: dict[str, int] = {}
        self._current = 0
        self._spared: dict[int, float] = {}
        """Leaders not struck in this turn, and how likely it is that they could have been."""
        self._deeds: list[Deed] = []
        self._readers: dict[type, Callable[[Any], None]] = {
            told.Used: self._used,
            told.TurnBegan: self._turn_began,
            told.PhaseSkipped: self._phase_skipped,
            told.Invoked: self._invoked,
            told.Countered: self._countered,
            told.Discarded: self._discarded,
            told.Replaced: self._replaced,
            told.Died: self._died,
            **dict.fromkeys((told.Took, told.Stripped), self._robbed),
            **dict.fromkeys((told.Supplied, told.Gave), self._gave),
            **dict.fromkeys((told.Hurt, told.LostHp, told.Healed), self._hp_changed),
        }

    def read(self, also: Collection[type] = (told.Died,)) -> Iterator[Deed | Event]:
        """The deeds since the last call, and in their places any events of these kinds."""
        readers, deeds = self._readers, self._deeds
        for event in self._view.news():
            kind = type(event)
            if kind in readers:
                readers[kind](event)
                if deeds:
                    yield from deeds
                    deeds.clear()
            if kind in also and event:
                yield event

    def _note(self, actor: int, target: int, kindness: float) -> None:
        if actor != target and kindness:
            self.kindness[actor][target] += kindness
            self._deeds.append(Deed(actor, target, kindness))
            if actor == self._current and kindness < 0:
                self._spared.pop(target, None)

    def _steps(self, seat: int, other: int) -> int:
        if seat not in self.hp or other not in self.hp:
            return len(self.hp)
        ring = list(self.hp)
        steps = abs(ring.index(seat) - ring.index(other))
        return steps if 2 * steps < len(ring) else len(ring) - steps

    def _could_have_struck(self, actor: int, within: int) -> None:
        for leader in self._spared if actor == self._current else ():
            if self._steps(actor, leader) <= within:
                self._spared[leader] = _WITH_THE_CARD_IN_HAND

    def _turn_began(self, event: told.TurnBegan) -> None:
        for leader, odds in self._spared.items():
            self._deeds.append(Deed(self._current, leader, -1, odds))
        self._current = seat = event.seat
        self._delayed.discard(seat)
        self._spared = spared = {}
        for leader in self._leaders:
            if leader != seat:
                spared[leader] = _FROM_NEXT_DOOR if self._steps(seat, leader) == 1 else _FROM_AFAR

    def _phase_skipped(self, event: told.PhaseSkipped) -> None:
        if event.phase == PLAY:
            self._spared = {}
            if event.seat in self._leaders:
                self._withheld(event.seat, _HAS_NULLIFY)

    def _used(self, event: told.Used) -> None:
        self._giver = 0
        advice = self._advice.get(event.card)
        if not (event.targets and advice):
            return
        self._last_user[event.card] = event.seat
        kind = self._kinds[event.card]
        if kind.type == DELAYED_TRICK:
            self._delayed.update(event.targets)
        # With no real card behind it, it may be another seat's skill that put this one up to it.
        for target in event.targets if event.cards else ():
            may_free = advice.lifts_delayed and target in self._delayed
            is_prompted = advice.hostility > 0 and event.seat != self._current != 0
            kindness = -advice.hostility * (_UNDER_PRESSURE if is_prompted else 1)
            self._note(event.seat, target, 0.3 if may_free else kindness)
            if advice.hostility >= 1 and self._spared:
                reach = self._steps(event.seat, target) if kind.family == SLASH else len(self.hp)
                self._could_have_struck(event.seat, reach)

    def _discarded(self, event: told.Discarded) -> None:
        if self._spared and any(label.startswith(SLASH) for label in event.cards):
            self._could_have_struck(event.seat, 1)

    def _invoked(self, event: told.Invoked) -> None:
        self._giver = event.seat * (event.purpose != Purpose.HARM)
        for target in event.targets:
            self._note(event.seat, target, _KINDNESS.get(event.purpose, 0))

    def _countered(self, event: told.Countered) -> None:
        trick = self._advice.get(event.against)
        if trick and trick.lifts_delayed and event.target in self._delayed:
            # It may have been meant to rob or to free: all that is sure is who was thwarted.
            user = self._last_user.get(event.against, event.seat)
            self._note(event.seat, user, -1.2 if event.cancels else 1.2)
        elif trick:
            saved = (trick.stakes > 0) == event.cancels
            self._note(event.seat, event.target, 1.2 if saved else -1.2)

    def _robbed(self, event: told.Took | told.Stripped) -> None:
        self._note(event.seat, event.target, 0.8 if event.area == DELAYED else -0.7)
        if event.area == DELAYED:
            self._delayed.discard(event.target)

    def _gave(self, event: told.Supplied | told.Gave) -> None:
        if type(event) is told.Supplied or event.seat == self._giver:
            self._note(event.seat, event.target, 1.0)

    def _replaced(self, event: told.Replaced) -> None:
        self._note(event.seat, event.target, event.good - event.was_good)

    def _hp_changed(self, event: told.Hurt | told.LostHp | told.Healed) -> None:
        if event.seat in self.hp:
            self.hp[event.seat] = event.hp

    def _died(self, event: told.Died) -> None:
        self._withheld(event.seat, _HAS_MEDICINE)
        self.hp.pop(event.seat, None)

    def _withheld(self, target: int, chance: float) -> None:
        self._deeds += [Deed(seat, target, 1, chance) for seat in self.hp if seat != target]

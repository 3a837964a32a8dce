"""What every kind of card must say about itself. Each card overrides what differs."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import NO_SEAT, NONE, ONE
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import WEAPON, Face, labels
from shaguan.core.hero_kill.effects import Conversion
from shaguan.core.hero_kill.moments import Aim, Damage, Due, Use
from shaguan.core.hero_kill.rules.reach import target_bar
from shaguan.core.hero_kill.terms import NOT_YOURSELF

if TYPE_CHECKING:
    from shaguan.core.hero_kill.seat import Seat

ONLY_AN_ANSWER = phrase("why.only_an_answer")


class Aiming(Enum):
    NOBODY = auto()
    SELF = auto()
    CHOSEN = auto()
    OTHERS = auto()
    EVERYONE = auto()


# Reading a member off its enum is slow, and these are read for every card and target.
_NOBODY, _SELF, _CHOSEN, _OTHERS = Aiming.NOBODY, Aiming.SELF, Aiming.CHOSEN, Aiming.OTHERS


class CardRule:
    aiming = Aiming.CHOSEN
    family = ""
    """Set by a variety of another card."""
    serves_as: tuple[str, ...] = ()
    """Other families that it may be used as, where `target_bar` allows."""
    conversion: Conversion | None = None
    """What it can become in anyone's hand."""
    joint = False
    """Its targets share one effect and one Nullify window, and stay in the order named."""
    recasts = False
    """Started with no target, it is given up to draw a card."""
    burns = False
    drains = False
    """Its damage is fire damage; is a loss of HP instead."""

    def bar(self, user: Seat, face: Face) -> Phrase | None:
        """Why it cannot be used in the play phase, whatever its targets."""
        if self.aiming is _CHOSEN:
            return None
        if self.aiming is _SELF:
            return target_bar(user, face, user)
        if self.aiming is _NOBODY:
            return ONLY_AN_ANSWER
        for seat in user.table.order:
            if not target_bar(user, face, seat):
                return None
        return NO_SEAT

    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        """Why this seat can never be its target, however near."""
        return NOT_YOURSELF if target is user and self.aiming in (_CHOSEN, _OTHERS) else None

    def reach_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        return None

    def seat_count(self, user: Seat, face: Face) -> tuple[int, int]:
        return ONE if self.aiming is _CHOSEN else NONE

    def seat_bar(self, user: Seat, face: Face, chosen: list[Seat], seat: Seat) -> Phrase | None:
        return target_bar(user, face, seat)

    def seat_prompt(self, face: Face, chosen: list[Seat]) -> Phrase:
        return phrase("ask.card_whom", card=face.id)

    def declare(self, user: Seat, face: Face, chosen: list[Seat]) -> Use:
        if self.aiming is _SELF:
            chosen = [user]
        elif self.aiming is not _CHOSEN:
            chosen = self._everyone_hit(user, face)
        return Use(user, face, chosen, free=True)

    def announce(self, use: Use) -> None:
        face, user = use.face, use.user
        named = self.aiming is _CHOSEN or not use.free
        targets = tuple([aim.target.number for aim in use.aims]) if named else ()
        other = use.named.number if use.named else 0
        weapon = user.equipment.get(WEAPON)
        stance = (weapon.id if weapon else "", user.in_play_phase)
        user.table.tell(
            told.Used(user.number, face.id, labels(face.cards), face.via, targets, other, *stance)
        )

    def prepare(self, use: Use) -> None:
        """Runs once, before the first target."""

    def skips(self, aim: Aim) -> bool:
        """Whether it would do nothing to this target, so that no Nullify is asked for."""
        return False

    async def effect(self, aim: Aim) -> None:
        """What it does to one target. A card that is only an answer does nothing itself."""

    async def after_damage(self, hit: Damage) -> None:
        """Runs first once its own damage to its own target has been dealt."""

    async def fall_due(self, due: Due) -> None:
        """What a delayed trick does in its holder's judgement phase."""

    async def discarded_over_limit(self, seat: Seat) -> None:
        """Runs for each copy that a seat discards to meet its hand limit."""

    def _everyone_hit(self, user: Seat, face: Face) -> list[Seat]:
        return [seat for seat in user.table.order if not target_bar(user, face, seat)]

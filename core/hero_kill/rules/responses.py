"""Asking a seat for a card: a Dodge, a Slash, a Medicine, a Nullify (C7, C19, C25)."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import Answer, Option, Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card, Face, Kind, labels
from shaguan.core.hero_kill.moments import CARD_NEEDED, CARD_PLAYED, Need, Use
from shaguan.core.hero_kill.questions import Question, ask
from shaguan.core.hero_kill.rules.caps import count_effect
from shaguan.core.hero_kill.rules.card_options import (
    CardOption,
    SupplyOption,
    Want,
    card_options,
    supply_options,
)
from shaguan.core.hero_kill.rules.moves import Losses, lay_down, settle, sweep
from shaguan.core.hero_kill.rules.reach import target_bar, use_bar
from shaguan.core.hero_kill.rules.windows import announce, fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Deed


class Wanted(Want):
    """A card of one family, to be played, or used (perhaps on a given target)."""

    def __init__(
        self,
        family: str,
        *,
        used: bool = False,
        target: Seat | None = None,
        ranged: bool = True,
        keeping: Sequence[Card] = (),
    ) -> None:
        self.family = family
        self.used = used
        self.target = target
        self.ranged = ranged
        self.keeping = keeping

    def bar(self, me: Seat, face: Face) -> Phrase | None:
        if face.family != self.family:
            return phrase("why.family", card=self.family)
        if self.keeping and any(card in self.keeping for card in face.cards):
            return phrase("why.in_use")
        if self.used and (why := use_bar(me, face.family)):
            return why
        return target_bar(me, face, self.target, ranged=self.ranged) if self.target else None

    def could_take(self, kind: Kind | None) -> bool:
        return kind is not None and kind.family == self.family

    def in_sight(self, me: Seat) -> bool:
        """Whether a card of the family would be allowed, if the seat had one."""
        return not self.bar(me, Face(me.table.library.kinds[self.family]))


class CardQuestion(Question):
    """Made in great numbers and mostly declined, so it works nothing out until it is asked to."""

    _options: Sequence[Option] = ()
    _items = None

    def __init__(
        self, me: Seat, prompt: Phrase, want: Want, thread: int = 0, supplies: bool = False
    ) -> None:
        self._me = me
        self._want = want
        self.seat = me.number
        self.prompt = prompt
        self.thread = thread
        self._supplies = supplies

    @property
    def options(self) -> Sequence[Option]:
        if not self._options:
            options = card_options(self._me, self._want)
            if self._supplies and self._me.supplies:
                options += supply_options(self._me, self._want)
            self._options = options
        return self._options

    @property
    def telling(self) -> bool:
        return bool(self._me.hand)

    @property
    def family(self) -> str:
        return self._want.family

    def hopeless(self) -> bool:
        """A quick way to see that most of these can only be declined."""
        me, family = self._me, self._want.family
        for card in me.hand:
            if card.family == family:
                return False
        kinds = me.table.library.kinds
        for conversion in me.conversions:
            if not conversion.play_phase_only:
                for kind in conversion.kinds(me):
                    if kinds[kind].family == family:
                        return False
        return not self._supplies or all(one.family != family for one in me.supplies)

    def chosen(self, answer: Answer) -> CardOption:
        option = self.option(answer.option)
        assert isinstance(option, CardOption)
        return option

    def face(self, answer: Answer) -> Face:
        return self.chosen(answer).face(answer.items, answer.choice)


async def obtain(
    me: Seat, want: Wanted, prompt: Phrase, pierced: Seat | None = None, *, supplies: bool = True
) -> Face | None:
    """The card that the seat answers with. The caller uses or plays it."""
    if CARD_NEEDED in me.table.listeners:
        need = Need(me, want.family, {**prompt.args, "wanted": want.family}, pierced)
        await fire(CARD_NEEDED, need, me)
        if need.face:
            return need.face
    question = CardQuestion(me, prompt, want, supplies=supplies)
    while me.alive and (answer := await ask(question)).option:
        option = question.chosen(answer)
        if not isinstance(option, SupplyOption):
            return option.face(answer.items, answer.choice)
        if face := await use_supply(me, option, [want.target] if want.target else []):
            return face
        question = CardQuestion(me, prompt, want)
    return None


async def use_supply(me: Seat, option: SupplyOption, targets: list[Seat]) -> Face | None:
    me.table.resolving.append(option.id)
    announce(me, targets, Purpose.HARM)
    face = await call_for(me, option.supply.family, option.supply.helpers(me), targets)
    me.table.resolving.pop()
    return face


async def call_for(
    me: Seat, family: str, helpers: Sequence[Seat], targets: Sequence[Seat] = ()
) -> Face | None:
    """Asks the helpers in turn to play a card for this seat. It stays on the table (C7)."""
    table = me.table
    facts: dict[str, Any] = {"skill": table.resolving[-1], "source": me.number, "wanted": family}
    facts["targets"] = [target.number for target in targets]
    for helper in helpers:
        face = await obtain(helper, Wanted(family), Phrase("ask.supply", facts), supplies=False)
        if face:
            losses = put_forward(helper, face)
            cards = labels(face.cards)
            table.tell(told.Supplied(helper.number, face.id, cards, face.via, me.number))
            await settle(losses)
            await fire(CARD_PLAYED, Use(helper, face, []), helper)
            if me.alive:
                # The helper's skill has had its credit.
                return helper.convert(face.kind, face.cards, "")
            sweep(table, face.cards)
            return None
    table.tell(told.Unanswered(me.number))
    return None


def put_forward(me: Seat, face: Face, *, free: bool = False) -> Losses:
    """The bookkeeping that using and playing share: lays the card down and remembers it."""
    table = me.table
    converted = face.via and face.cards
    losses = lay_down(table, face.cards)
    table.card_tally[face.id] += 1
    table.turn.deeds.append(Deed(me.number, face.id, face.family, table.turn.phase, free))
    if converted:
        me.used[face.via] = me.used.get(face.via, 0) + 1
        count_effect(table, face.via)
    return losses


async def play_card(me: Seat, face: Face) -> None:
    losses = put_forward(me, face)
    me.table.tell(told.Played(me.number, face.id, labels(face.cards), face.via))
    await settle(losses)
    await fire(CARD_PLAYED, Use(me, face, []), me)
    sweep(me.table, face.cards)

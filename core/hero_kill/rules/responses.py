"""Asking a seat for a card: a Dodge, a Slash, a Medicine, a Nullify (C7, C19, C25)."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import NO_SEAT, NOT_OFFERED, ONE, Answer, Option, Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card, Face, Kind, labels
from shaguan.core.hero_kill.moments import Need, Use
from shaguan.core.hero_kill.questions import Question, ask
from shaguan.core.hero_kill.rules.card_options import (
    CardOption,
    ConversionOption,
    SupplyOption,
    Want,
    card_options,
    supply_options,
)
from shaguan.core.hero_kill.rules.moves import Losses, lift, settle, still_held, sweep
from shaguan.core.hero_kill.rules.reach import card_bar, target_bar
from shaguan.core.hero_kill.rules.windows import announce, count_use, fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.table import Deed
from shaguan.core.hero_kill.timing import CARD_NEEDED, CARD_PLAYED

_BY_A_SKILL = (ConversionOption, SupplyOption)
_deed = cache(Deed)


@cache
def _not_of(family: str) -> Phrase:
    return phrase("why.family", card=family)


class Wanted(Want):
    """A card of one family, to be played, or used (perhaps on a given target)."""

    names_seats = False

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
        if face.family != self.family and not self.could_take(face.kind):
            return _not_of(self.family)
        if self.keeping and not set(self.keeping).isdisjoint(face.cards):
            return phrase("why.in_use")
        if (me.modifiers or me.table.bans) and (why := card_bar(me, face, used=self.used)):
            return why
        return target_bar(me, face, self.target, ranged=self.ranged) if self.target else None

    def could_take(self, kind: Kind | None) -> bool:
        if kind is None:
            return False
        return kind.family == self.family or (self.used and self.family in kind.rule.serves_as)

    def in_sight(self, me: Seat) -> bool:
        """Whether a card of the family would be allowed, if the seat had one."""
        return not self.bar(me, Face(me.table.library.kinds[self.family]))


class Aimed(Wanted):
    """A card of one family, to be used on any one of some seats."""

    names_seats = True

    def __init__(self, family: str, among: Sequence[Seat], *, ranged: bool = True) -> None:
        super().__init__(family, used=True, ranged=ranged)
        self._among = among

    def bar(self, me: Seat, face: Face) -> Phrase | None:
        if why := super().bar(me, face):
            return why
        return NO_SEAT if all(self.seat_bar(me, face, [], one) for one in self._among) else None

    def seat_count(self, me: Seat, face: Face) -> tuple[int, int]:
        return ONE

    def seat_bar(self, me: Seat, face: Face, chosen: list[Seat], seat: Seat) -> Phrase | None:
        why = target_bar(me, face, seat, ranged=self.ranged)
        return why or (None if seat in self._among else NOT_OFFERED)


def may_answer(me: Seat, want: Want, supplies: bool = False) -> bool:
    """A quick way to see that most calls for a card can only be declined."""
    family = want.family
    for card in me.hand:
        if family in card.serves or card.wild:
            return True
    if me.conversions:
        kinds = me.table.library.kinds
        for conversion in me.conversions:
            if not conversion.play_phase_only:
                for kind in conversion.kinds(me):
                    if want.could_take(kinds[kind]):
                        return True
    return supplies and bool(me.supplies) and _may_call_for(me, family)


def _may_call_for(me: Seat, family: str) -> bool:
    return any(one.family == family for one in me.supplies)


def poll(
    seats: Sequence[Seat], prompt: Phrase, want: Want, thread: int = 0
) -> list["CardQuestion"]:
    """The same question to each, unless nobody could tell that some were passed over."""
    table, questions = seats[0].table, []
    for seat in seats:
        if not table.unwatched or may_answer(seat, want):
            questions.append(CardQuestion(seat, prompt, want, thread))
    table.passed_over += len(seats) - len(questions)
    return questions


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
            options = card_options(self._me, self._want, self.prompt.key)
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

    @property
    def names_seats(self) -> bool:
        return self._want.names_seats

    def hopeless(self) -> bool:
        return not may_answer(self._me, self._want, self._supplies)

    def chosen(self, answer: Answer) -> CardOption:
        option = self.option(answer.option)
        assert isinstance(option, CardOption)
        return option

    async def commit(self, answer: Answer) -> Face | None:
        """The card that an answer comes to, once any conversion has been paid for and has held."""
        me, option = self._me, self.options[0]
        if option.id != answer.option:
            option = self.chosen(answer)
        if not isinstance(option, _BY_A_SKILL):
            assert isinstance(option, CardOption)
            face = option.face(answer.items, answer.choice)
            if face.via:
                count_use(me, face.via)
            return face
        seats = list(map(me.table.seat, answer.seats))
        if not seats and isinstance(self._want, Wanted) and self._want.target:
            seats = [self._want.target]
        if isinstance(option, SupplyOption):
            return await _use_supply(me, option, seats)
        face = option.face(answer.items, answer.choice)
        count_use(me, option.id)
        if commit := option.conversion.commit:
            me.table.resolving.append(option.id)
            holds = await commit(me, face, seats)
            me.table.resolving.pop()
            if not (holds and me.alive and len(still_held(me, face.cards)) == len(face.cards)):
                return None
        return face


async def obtain(
    me: Seat, want: Wanted, prompt: Phrase, pierced: Seat | None = None, *, supplies: bool = True
) -> Face | None:
    """The card that the seat answers with. The caller uses or plays it."""
    if CARD_NEEDED in me.windows:
        need = Need(
            me, want.family, {**prompt.args, "wanted": want.family}, pierced, used=want.used
        )
        await fire(CARD_NEEDED, need, me)
        if need.face:
            return need.face
    if me.table.unwatched and not may_answer(me, want, supplies):
        me.table.passed_over += me.alive
        return None
    question = CardQuestion(me, prompt, want, 0, supplies)
    while me.alive and (answer := await ask(question)).option:
        if face := await question.commit(answer):
            return face
        supplies = supplies and not isinstance(question.chosen(answer), SupplyOption)
        question = CardQuestion(me, prompt, want, supplies=supplies)
    return None


async def _use_supply(me: Seat, option: SupplyOption, targets: list[Seat]) -> Face | None:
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
    losses = lift(table, face.cards)
    table.processing += face.cards
    table.card_tally[face.id] += 1
    table.turn.deeds.append(_deed(me.number, face.id, face.family, table.turn.phase, free))
    return losses


async def play_card(me: Seat, face: Face) -> None:
    losses = put_forward(me, face)
    me.table.tell(told.Played(me.number, face.id, labels(face.cards), face.via))
    await settle(losses)
    if CARD_PLAYED in me.windows:
        await fire(CARD_PLAYED, Use(me, face, []), me)
    sweep(me.table, face.cards)

"""The decisions that a card or skill asks for while it resolves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.requests import NO_ITEM, Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card, Facedown
from shaguan.core.hero_kill.moments import DELAYED, EQUIPMENT, HAND
from shaguan.core.hero_kill.questions import ANY_ONE, LONG, SHORT, AnyOf, Question, ask
from shaguan.core.hero_kill.rules.piles import peek, put_back
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import (
    PICK,
    Cards,
    Picked,
    Targets,
    Terms,
    Together,
    hand_cards,
    picked,
)

OWN_AREAS = (HAND, EQUIPMENT)
EVERY_AREA = (HAND, EQUIPMENT, DELAYED)


def _is_telling(*costs: Cards | None) -> bool:
    return any(cost and cost.is_hidden for cost in costs)


async def pick(
    me: Seat,
    prompt: Phrase,
    cards: Cards | None = None,
    targets: Targets | None = None,
    *,
    choices: Sequence[str] = (),
    barred: Sequence[str] = (),
    purpose: Purpose = Purpose.PAY,
    optional: bool = False,
    seconds: float = SHORT,
) -> Picked | None:
    """None if the seat declines, is dead, or has nothing to pick (C49, C54)."""
    if cards and not optional:
        # A seat that cannot pay in full pays all that fit.
        fit = len([card for card in me.cards if not cards.bar(me, card)])
        if fit < cards.least:
            if not fit:
                return None
            cards = replace(cards, least=fit, most=fit)
    if not me.alive or (cards and not cards.in_sight(me)) or (targets and not targets.in_sight(me)):
        return None
    option = Terms(PICK, me, cards, targets, choices, barred=barred)
    items = None if cards else ()
    telling = optional and _is_telling(cards)
    question = Question(
        me, prompt, option, purpose, optional=optional, items=items, telling=telling
    )
    question.seconds = seconds
    if targets and not optional and question.first_answer() is None:
        return None
    answer = await ask(question)
    return picked(me, answer) if answer.option else None


async def confirm(me: Seat, prompt: Phrase, purpose: Purpose = Purpose.GAIN) -> bool:
    """Yes or no, to something that invokes no skill."""
    return await pick(me, prompt, purpose=purpose, optional=True) is not None


async def pick_in_secret(
    asked: Mapping[Seat, Phrase],
    cards: Mapping[Seat, Cards] | None = None,
    *,
    choices: Sequence[str] = (),
) -> dict[Seat, Picked]:
    """Several seats at once. Each must be alive and able to answer."""
    questions = []
    for seat, prompt in asked.items():
        due = cards[seat] if cards else None
        terms = Terms(PICK, seat, due, None, choices)
        questions.append(Question(seat, prompt, terms, Purpose.PAY, items=None if due else ()))
    answers = await Ask(questions)
    return {seat: picked(seat, answers[seat.number]) for seat in asked}


class _Among(Terms):
    """Some of the request's items, whoever has them."""

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        together = self._cards.together if self._cards else None
        return together(self._me, chosen, item) if together else None


async def pick_among(
    me: Seat,
    prompt: Phrase,
    cards: Sequence[Card],
    least: int = 1,
    most: int = 0,
    targets: Targets | None = None,
    *,
    choices: Sequence[str] = (),
    together: Together | None = None,
    purpose: Purpose = Purpose.GAIN,
    optional: bool = False,
) -> Picked | None:
    """From cards that this seat is to see: on the table, in a pile, discarded or peeked at."""
    if not (me.alive and cards):
        return None
    count = hand_cards(
        min(least, len(cards)), most=min(most or least, len(cards)), together=together
    )
    option = _Among(PICK, me, count, targets, choices)
    question = Question(me, prompt, option, purpose, optional=optional, items=list(cards))
    if question.first_answer() is None:
        return None
    answer = await ask(question)
    return picked(me, answer) if answer.option else None


async def choose(
    me: Seat, prompt: Phrase, *, optional: bool = False, **ways: Cards | None
) -> Picked | None:
    """One of several ways out, each with the cards that it costs. `choice` names the way."""
    if not me.alive:
        return None
    options = [
        Terms(way, me, cards, why_not=NO_ITEM if cards and not cards.in_sight(me) else None)
        for way, cards in ways.items()
    ]
    question = Question(
        me,
        prompt,
        options[0],
        Purpose.PAY,
        optional=optional,
        others=options[1:],
        telling=_is_telling(*ways.values()),
    )
    if question.first_answer() is None:
        return None
    answer = await ask(question)
    return Picked(answer.items, answer.option) if answer.option else None


async def pick_one(me: Seat, prompt: Phrase, cards: Sequence[Card], purpose: Purpose) -> Card:
    """One of some cards that lie face up."""
    card: Card = (await ask(Question(me, prompt, ANY_ONE, purpose, items=cards))).items[0]
    return card


async def pick_from(
    me: Seat,
    owner: Seat,
    prompt: Phrase,
    areas: Sequence[str] = OWN_AREAS,
    *,
    besides: Sequence[Card] = (),
    optional: bool = False,
) -> Card | None:
    """One of another seat's cards. Its hand is offered face down and shuffled (C22).

    To pick several blind before any moves, pass those picked so far as `besides`.
    """
    if not (me.alive and owner.alive):
        return None
    table = me.table
    if HAND in areas:
        hand = [card for card in owner.hand if card not in besides]
        table.rng.shuffle(hand)
        table.backs = {Facedown(): card for card in hand}
    items: list[Any] = list(table.backs)
    if EQUIPMENT in areas:
        items += owner.worn
    if DELAYED in areas:
        items += owner.within_reach
    if not items:
        return None
    prompt = Phrase(prompt.key, {**prompt.args, "target": owner.number})
    answer = await ask(Question(me, prompt, ANY_ONE, Purpose.HARM, optional=optional, items=items))
    card: Card | None = table.backs.get(answer.items[0], answer.items[0]) if answer.items else None
    table.backs = {}
    return card


def random_hand_card(owner: Seat) -> Card | None:
    return owner.table.rng.choice(owner.hand) if owner.hand else None


async def arrange(me: Seat, prompt: Phrase, count: int) -> None:
    """Looks at the top of the pile. The answer is a new order, and how many stay on top."""
    cards = peek(me.table, count) if me.alive else []
    if not cards:
        return
    option = AnyOf(len(cards), [str(number) for number in range(len(cards), -1, -1)])
    question = Question(me, prompt, option, Purpose.GAIN, items=cards)
    question.form, question.seconds = "arrange", LONG
    answer = await ask(question)
    order, on_top = list(answer.items), int(answer.choice)
    put_back(me.table, order[:on_top], order[on_top:])
    me.table.tell(told.Arranged(me.number, on_top, len(order) - on_top))

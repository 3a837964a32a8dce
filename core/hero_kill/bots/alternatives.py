"""The play-phase moves that are worth imagining."""

from collections.abc import Iterator
from itertools import zip_longest

from shaguan.core.engine.requests import DECLINE, Answer, Option, Purpose
from shaguan.core.hero_kill.bots.mind import Mind
from shaguan.core.hero_kill.card import Card
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.rules.card_options import CardOption

_MOST = 14
_MOST_CHOICES = 4


def alternatives(mind: Mind, usual: Answer) -> list[Answer]:
    """The usual move at other seats first, then stopping, then each other move in turn."""
    request = mind.request
    found = [usual]
    if option := request.option(usual.option):
        found += _aimed(mind, option, usual._replace(seats=()))
    found.append(DECLINE)
    starts = [
        list(_aimed(mind, option, Answer(option.id, items, choice)))
        for option in request.options
        if not option.bar()
        for items in _payments(mind, option, is_plain=option is request.options[0])
        for choice in list(option.choices(items))[:_MOST_CHOICES] or [""]
    ]
    found += [move for rank in zip_longest(*starts) for move in rank if move]
    distinct: dict[object, Answer] = {}
    for move in found:
        kinds = tuple([getattr(item, "id", item) for item in move.items])
        distinct.setdefault(move._replace(items=kinds), move)
    return [move for move in list(distinct.values())[1:] if not request.refusal(move)][:_MOST]


def _payments(mind: Mind, option: Option, *, is_plain: bool) -> list[tuple[Card, ...]]:
    """Any one card as itself. For a skill: as few of the cheapest as will do, and one more."""
    least, most = option.item_count()
    if not most:
        return [()]
    mind.option = option
    payable = mind.payable()
    if is_plain:
        return [(card,) for card in {card.id: card for card in reversed(payable)}.values()]
    cheapest: tuple[Card, ...] = ()
    for card in payable:
        if len(cheapest) < min(least + 1, most) and not option.item_bar(cheapest, card):
            cheapest += (card,)
    return [cheapest[:count] for count in range(least, len(cheapest) + 1)]


def _aimed(mind: Mind, option: Option, start: Answer) -> Iterator[Answer]:
    """Once for each seat that it could sensibly begin with."""
    request = mind.request
    least, most = option.seat_count(start.items, start.choice)
    if not least:
        yield start
    suited = _suited(mind, option, start) if most else []
    for first in suited:
        if request.seat_bar(option, start, first.number):
            continue
        move = start._replace(seats=(first.number,))
        for other in suited if most > 1 else ():
            if len(move.seats) < most and not request.seat_bar(option, move, other.number):
                move = move._replace(seats=(*move.seats, other.number))
        if len(move.seats) >= least:
            yield move


def _suited(mind: Mind, option: Option, start: Answer) -> list[Player]:
    foes, friends = list(mind.foes()), [mind.me, *mind.friends()]
    if isinstance(option, CardOption):
        advice = mind.view.library.card_advice.get(option.face(start.items, start.choice).id)
        if advice and advice.lifts_delayed:
            return foes + [one for one in friends if one.delayed]
        if advice and (advice.hostility > 0 or advice.answer):
            return mind.victims()
    elif option.purpose is Purpose.HARM:
        return foes
    elif option.purpose is Purpose.HELP:
        return friends
    return foes + friends

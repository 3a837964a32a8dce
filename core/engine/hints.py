"""A coach's suggestion for an open request, and the picks by which a person would follow it."""

from typing import Any, NamedTuple, Protocol

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Pick, Walk
from shaguan.core.engine.requests import Answer, Request


class Hint(NamedTuple):
    answer: Answer
    move: Phrase
    why: Phrase


class Coach(Protocol):
    """It sees one seat's view, and leaves no trace on the game or its bots."""

    def advise(self, request: Any) -> Hint: ...


def picks_for(request: Request, answer: Answer) -> list[Pick]:
    if not answer.option:
        return [Pick("decline")]
    items = [Pick("item", str(request.items.index(item))) for item in answer.items]
    seats = [Pick("seat", str(seat)) for seat in answer.seats]
    walk = Walk(request)
    if walk.stage == "option" or walk.option.id != answer.option:
        walk = Walk(request, [Pick("option", answer.option)])
    while walk.answer is None:
        left = {
            "item": items[len(walk.draft.items) :],
            "choice": [Pick("choice", answer.choice)],
            "seat": seats[len(walk.draft.seats) :],
        }[walk.stage]
        walk = Walk(request, [*walk.picks, left[0] if left else Pick("done")])
    return walk.picks

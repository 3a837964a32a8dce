"""The Nullify window (C26)."""

from shaguan.core.engine.driver import Ask, Gather
from shaguan.core.engine.phrase import Phrase
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import NULLIFY, Card, Face, labels
from shaguan.core.hero_kill.moments import Use
from shaguan.core.hero_kill.rules.moves import settle, sweep
from shaguan.core.hero_kill.rules.responses import Wanted, poll, put_forward
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.timing import CARD_FINISHED, CARD_USED

_A_NULLIFY = Wanted(NULLIFY, used=True)


async def is_nullified(trick: Face, user: Seat | None, target: Seat, thread: int) -> bool:
    """Runs the whole chain for one target. Windows of one trick share a thread."""
    table = target.table
    facts = {"card": trick.id, "source": user.number if user else 0, "target": target.number}
    prompt = Phrase("ask.nullify", facts)
    cancelled = False
    spent: list[Card] = []
    chain: list[Use] = []
    while True:
        questions = poll(table.order, prompt, _A_NULLIFY, thread)
        answers = await Ask(questions, Gather.ANYONE) if questions else {}
        for question in questions:
            if answers[question.seat].option:
                break
        else:
            break
        seat, face = table.seat(question.seat), await question.commit(answers[question.seat])
        if face is None:
            continue
        cancelled = not cancelled
        losses = put_forward(seat, face)
        spent += face.cards
        cards = labels(face.cards)
        table.tell(
            told.Countered(
                seat.number, face.id, cards, face.via, trick.id, target.number, cancelled
            )
        )
        await settle(losses)
        chain.append(Use(seat, face, []))
        await fire(CARD_USED, chain[-1], seat)
        prompt = Phrase("ask.counter", {**facts, "seat": seat.number, "cancelled": cancelled})
    if not chain:
        return False
    for later, use in enumerate(reversed(chain)):
        use.cancelled = bool(later % 2)
        await fire(CARD_FINISHED, use, use.user)
    sweep(table, spent)
    if cancelled:
        table.tell(told.Nullified(trick.id, target.number))
    return cancelled


def new_thread(seat: Seat) -> int:
    """A number that no earlier trick had, made of what everyone knows."""
    table = seat.table
    return (table.turns + 1) * 100_000 + len(table.turn.deeds) * 10 + len(seat.delayed)

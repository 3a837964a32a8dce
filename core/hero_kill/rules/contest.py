"""Point contests (C43)."""

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card, labels
from shaguan.core.hero_kill.questions import Question
from shaguan.core.hero_kill.rules.moves import lay_down, settle, sweep
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import PICK, Terms, hand_cards


async def contest(me: Seat, rival: Seat) -> bool | None:
    """Whether `me` wins, or None if there is no contest."""
    if me is rival or not all(seat.alive and seat.hand for seat in (me, rival)):
        return None
    table = me.table
    prompt = phrase("ask.contest", source=me.number, target=rival.number)
    answers = await Ask(
        [Question(one, prompt, Terms(PICK, one, hand_cards()), Purpose.PAY) for one in (me, rival)]
    )
    mine: Card = answers[me.number].items[0]
    theirs: Card = answers[rival.number].items[0]
    winner = 0 if mine.rank == theirs.rank else (me if mine.rank > theirs.rank else rival).number
    losses = lay_down(table, (mine, theirs))
    table.tell(told.Contested(me.number, rival.number, labels((mine, theirs)), winner))
    sweep(table, (mine, theirs))
    await settle(losses)
    return winner == me.number

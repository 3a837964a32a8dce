"""Point contests (C43)."""

from shaguan.core.engine.driver import Ask
from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.requests import Purpose
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import Card, labels
from shaguan.core.hero_kill.moments import Contest
from shaguan.core.hero_kill.questions import Question
from shaguan.core.hero_kill.rules.moves import lay_down, settle, sweep
from shaguan.core.hero_kill.rules.windows import fire
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import PICK, Terms, hand_cards
from shaguan.core.hero_kill.timing import CONTEST_ENDS, CONTEST_SHOWN


async def contest(me: Seat, rival: Seat) -> bool | None:
    """Whether `me` wins, or None if there is no contest."""
    held = await hold_contest(me, rival)
    return held.winner is me if held else None


async def hold_contest(me: Seat, rival: Seat, *, keeping: bool = False) -> Contest | None:
    """With `keeping`, the two cards are only shown."""
    if me is rival or not all(seat.alive and seat.hand for seat in (me, rival)):
        return None
    table = me.table
    prompt = phrase("ask.contest", source=me.number, target=rival.number)
    answers = await Ask(
        [Question(one, prompt, Terms(PICK, one, hand_cards()), Purpose.PAY) for one in (me, rival)]
    )
    mine: Card = answers[me.number].items[0]
    theirs: Card = answers[rival.number].items[0]
    reason = table.resolving[-1] if table.resolving else ""
    held = Contest((me, rival), (mine, theirs), [mine.rank, theirs.rank], reason)
    losses = [] if keeping else lay_down(table, held.cards)
    await fire(CONTEST_SHOWN, held, me)
    winner = held.winner.number if held.winner else 0
    table.tell(told.Contested(me.number, rival.number, labels((mine, theirs)), winner))
    sweep(table, (mine, theirs))
    await settle(losses)
    await fire(CONTEST_ENDS, held, me)
    return held

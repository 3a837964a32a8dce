"""Wu Guang."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_DRAW,
    DISCARD,
    DISCARDED_PERFORCE,
    EQUIPMENT,
    HAND,
    PHASE_ENDS,
    Draw,
    Move,
    Order,
    Phase,
    Rewiring,
    Seat,
    always,
    discard,
    fire,
    own_cards,
    phrase,
    pick,
)


def _factions(me: Seat) -> int:
    return len({seat.faction for seat in me.table.order if seat.faction})


def _still_owed(me: Seat) -> int:
    return _factions(me) - len(me.table.discarded)


@always(ABOUT_TO_DRAW)
async def _draw_more(me: Seat, due: Draw) -> None:
    due.count += _factions(me)


@always(
    PHASE_ENDS[DISCARD], only=lambda me, phase: _still_owed(me) > 0 and me.cards, order=Order.FIRST
)
async def _discard_more(me: Seat, phase: Phase) -> None:
    owed = min(_still_owed(me), len(me.cards))
    if paid := await pick(me, phrase("ask.jie_gan", skill="jie_gan", number=owed), own_cards(owed)):
        areas = [HAND if card in me.hand else EQUIPMENT for card in paid.cards]
        await discard(me, paid.cards)
        await fire(DISCARDED_PERFORCE, Move(me, list(paid.cards), areas), me)


jie_gan = (_draw_more, _discard_more)


def _the_lords_skills(me: Seat) -> list[str]:
    table = me.table
    lords = [seat for seat in table.order if seat is not me and table.mode.is_lord(seat)]
    held = (skill for lord in lords for skill in (lord.lord_skill, *lord.skills) if skill)
    return [skill for skill in held if table.library.skills[skill].kind == "lord"]


cheng_di = Rewiring(skills=_the_lords_skills)

"""Li Qingzhao."""

from shaguan.core.hero_kill.kit import (
    BASIC,
    CARD_PLAYED,
    CARD_USED,
    CARDS_LOST,
    EQUIPMENT,
    HAND,
    PREPARE,
    TRICK,
    Conversion,
    Face,
    Mind,
    Move,
    Order,
    Picked,
    Plan,
    Purpose,
    Seat,
    Shows,
    Status,
    Targets,
    Until,
    Use,
    active,
    always,
    another,
    begin_state,
    draw,
    hand_cards,
    mark,
    must_discard,
    own_cards,
    phrase,
    pick_from,
    plays,
    strip,
    unmark,
    when,
    with_cards,
)

_MOST_SORROW = 2


async def _recite(me: Seat, face: Face, targets: object) -> bool:
    """Spent as it is declared, since a recast opens no window."""
    unmark(me, verse)
    return True


async def _let_it_pass(me: Seat, use: Use) -> None:
    unmark(me, verse)


verse: Status = Status(
    "verse",
    "yu_ci",
    Until.TURN_ENDS,
    (
        Conversion(lambda me: [me.marked_word(verse)], hand_cards(), commit=_recite),
        when(CARD_USED, order=Order.VERY_FIRST)(_let_it_pass),
        when(CARD_PLAYED, order=Order.VERY_FIRST)(_let_it_pass),
    ),
    shows=Shows.CARD,
    is_state=True,
)


@active(targets=Targets(1, another, with_cards), per_turn=1, purpose=Purpose.HARM)
async def yu_ci(me: Seat, picked: Picked) -> None:
    card = await pick_from(me, picked.target, phrase("ask.strip"))
    await strip(me, picked.target, card)
    if card and card.kind.type in (BASIC, TRICK):
        await begin_state(me, verse, word=card.id)
    elif card:
        await must_discard(me, phrase("ask.yu_ci_pay", skill="yu_ci"), own_cards())


sorrow = Status("parting_sorrow", "shang_li", Until.NEXT_OWN_TURN)


def _due(me: Seat, move: Move) -> int:
    lost = sum(area in (HAND, EQUIPMENT) for area in move.areas)
    return 0 if me.has_turn else max(0, min(lost, _MOST_SORROW - me.marked(sorrow)))


@always(CARDS_LOST, only=_due)
async def shang_li(me: Seat, move: Move) -> None:
    count = _due(me, move)
    mark(me, sorrow, me.marked(sorrow) + count)
    await draw(me, count)


@plays("yu_ci", PREPARE + 9)
def strip_the_worst_foe(mind: Mind) -> Plan | None:
    foe = mind.first(mind.foes())
    return Plan(targets=[foe]) if foe else None

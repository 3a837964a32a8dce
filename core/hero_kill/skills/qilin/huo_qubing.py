"""Huo Qubing."""

from shaguan.core.hero_kill.kit import (
    A_BLACK_CARD,
    PHASE_BEGINS,
    SLASH,
    START,
    UNLIMITED,
    Judgement,
    Modifier,
    Phase,
    Seat,
    Status,
    Until,
    begin_state,
    confirm,
    gain,
    make_judgement,
    may,
    phrase,
)


def _for_this_turn(name: str, benefit: Modifier) -> Status:
    return Status(name, "che_xuan", Until.TURN_ENDS, (benefit,), is_state=True)


far_reaching = _for_this_turn("che_xuan_range", Modifier(attack_range=UNLIMITED))
tireless = _for_this_turn("che_xuan_slash", Modifier(slash_limit=1))
sweeping = _for_this_turn(
    "che_xuan_target", Modifier(extra_targets=lambda me, face: int(face.family == SLASH))
)


async def _keep_if_black(judgement: Judgement) -> None:
    me, card = judgement.seat, judgement.card
    if (
        card
        and judgement.black
        and await confirm(me, phrase("ask.che_xuan", skill="che_xuan", shown=card.label))
    ):
        await gain(me, [card])


@may(PHASE_BEGINS[START])
async def che_xuan(me: Seat, phase: Phase) -> None:
    if card := (await make_judgement(me, A_BLACK_CARD, place=_keep_if_black)).card:
        kind = card.kind
        await begin_state(
            me, far_reaching if kind.is_trick else sweeping if kind.is_equipment else tireless
        )

"""Ren Huanzhi."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    SLASH,
    UNLIMITED,
    Mind,
    Modifier,
    Picked,
    Plan,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    active,
    another,
    begin_state,
    contest,
    needs_a_hand,
    plays,
    with_hand,
)

_BOLDNESS = Modifier(
    attack_range=UNLIMITED, slash_limit=1, extra_targets=lambda me, face: face.family == SLASH
)
emboldened = Status("emboldened", "xia_dan", Until.TURN_ENDS, (_BOLDNESS,), is_state=True)
daunted = Status(
    "daunted", "xia_dan", Until.TURN_ENDS, (Modifier(cannot_use=(SLASH,)),), is_state=True
)


@active(
    targets=Targets(1, another, with_hand),
    only=needs_a_hand,
    per_turn=1,
)
async def xia_dan(me: Seat, picked: Picked) -> None:
    won = await contest(me, picked.target)
    if won is not None:
        await begin_state(
            me, emboldened if won else daunted, purpose=Purpose.HELP if won else Purpose.HARM
        )


@plays("xia_dan", ATTACK + 4)
def contest_with_a_high_card_and_a_slash_to_follow(mind: Mind) -> Plan | None:
    best = max(mind.hand, key=lambda card: card.rank)
    slashes = mind.count(SLASH) - (best.family == SLASH)
    worthwhile = best.rank >= 10 if slashes else mind.excess > 0 and not mind.count(SLASH)
    foe = mind.first(mind.foes()) if worthwhile else None
    return Plan(targets=[foe]) if foe else None

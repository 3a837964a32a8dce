"""Empress Myeongseong."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_DAMAGE,
    ABOUT_TO_TAKE_EFFECT,
    CARD_FINISHED,
    SLASH,
    TOOK_DAMAGE,
    TRICK,
    Aim,
    Damage,
    Mind,
    Phrase,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Status,
    Targets,
    Until,
    Use,
    always,
    answers,
    begin_state,
    convert,
    offer,
    own_cards,
    red,
    use_bar_on,
    use_card,
    warns,
    when,
)

_PRISON = "prison"


def _cannot_be_jailed(me: Seat, seat: Seat, paid: Picked) -> Phrase | None:
    return use_bar_on(me, convert(me, paid.cards, _PRISON), seat)


@when(
    CARD_FINISHED,
    anyone=True,
    only=lambda me, use: use.face.family == _PRISON and use.user is not me,
)
async def tie_wan(me: Seat, use: Use) -> None:
    if picked := await offer(
        me, use, own_cards(1, red), Targets(1, _cannot_be_jailed), purpose=Purpose.HARM
    ):
        await use_card(Use(me, convert(me, picked.cards, _PRISON), [picked.target]))


@always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.is_from(SLASH))
async def _ward_off_slashes(me: Seat, hit: Damage) -> None:
    hit.prevent()


@always(ABOUT_TO_TAKE_EFFECT, only=lambda me, aim: aim.face.kind.type == TRICK)
async def _ignore_tricks(me: Seat, aim: Aim) -> None:
    aim.cancel()


vigilant = Status(
    "cha_jue_vigilant",
    "cha_jue",
    Until.NEXT_OWN_TURN,
    (_ward_off_slashes, _ignore_tricks),
    is_state=True,
)


@always(TOOK_DAMAGE, only=lambda me, hit: not me.has_turn and not me.marked(vigilant))
async def cha_jue(me: Seat, hit: Damage) -> None:
    await begin_state(me, vigilant)


@answers("tie_wan")
def jail_a_foe_too(mind: Mind) -> Plan | None:
    for card in mind.payable(7):
        if foe := mind.first(mind.foes(), [card]):
            return Plan([card], [foe])
    return None


@warns("cha_jue")
def she_is_on_her_guard(mind: Mind, target: Player) -> bool:
    kind = mind.face.kind
    in_vain = kind.type == TRICK or (kind.family == SLASH and not kind.rule.drains)
    return in_vain and bool(target.marked(vigilant.id))

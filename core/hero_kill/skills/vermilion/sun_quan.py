"""Sun Quan."""

from shaguan.core.hero_kill.kit import (
    CHEAP,
    DIAMOND,
    STATE_BEGINS,
    Conversion,
    Mind,
    Plan,
    Purpose,
    Seat,
    State,
    answers,
    discard,
    hand_cards,
    of_suit,
    offer,
    phrase,
    remark,
    when,
)

dui_zhi = Conversion("watch_the_fire", hand_cards(1, of_suit(DIAMOND)), play_phase_only=True)


@when(STATE_BEGINS, anyone=True)
async def zhi_heng(me: Seat, state: State) -> None:
    if picked := await offer(me, state, hand_cards()):
        await discard(me, picked.cards)
        state.stopped = True
        remark(me, phrase("remark.zhi_heng", state=state.skill, target=state.seat.number))


@answers("zhi_heng")
def deny_a_foe_a_boon_and_spare_a_friend_a_bane(mind: Mind) -> Plan | None:
    target = mind.player("target")
    is_bane = mind.facts["purpose"] == Purpose.HARM
    unwelcome = mind.is_friend(target) if is_bane else mind.is_foe(target)
    cards = mind.payable(CHEAP)[:1] if unwelcome else []
    return Plan(cards) if cards else None

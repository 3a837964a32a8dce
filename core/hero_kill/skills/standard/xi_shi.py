"""Xi Shi."""

from shaguan.core.hero_kill.kit import (
    BECOMES_TARGET,
    DIAMOND,
    SLASH,
    Aim,
    Conversion,
    Mind,
    Phrase,
    Picked,
    Plan,
    Purpose,
    Seat,
    Targets,
    another,
    answers,
    discard,
    of_suit,
    offer,
    own_cards,
    range_bar,
    redirect,
    redirect_bar,
    when,
)

mei_huo = Conversion("prison", own_cards(1, of_suit(DIAMOND)))


@when(
    BECOMES_TARGET,
    only=lambda me, aim: aim.face.family == SLASH and me not in aim.use.redirected_by,
)
async def chen_yu(me: Seat, aim: Aim) -> None:
    def bar(me: Seat, seat: Seat, paid: Picked) -> Phrase | None:
        return redirect_bar(aim, seat) or range_bar(me, seat, paid.cards)

    if picked := await offer(me, aim, own_cards(), Targets(1, another, bar), purpose=Purpose.HARM):
        await discard(me, picked.cards)
        redirect(aim, me, picked.target)


@answers("chen_yu")
def turn_it_on_a_foe(mind: Mind) -> Plan | None:
    for card in mind.payable(8)[:2]:
        if foe := mind.first(mind.victims(), [card]):
            return Plan([card], [foe])
    return None

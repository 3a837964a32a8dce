"""Zhou Yu."""

from shaguan.core.hero_kill.kit import (
    BECOMES_TARGET,
    CHEAP,
    DISARM,
    JUDGEMENT_DISCARDED,
    SLASH,
    SUITS,
    Aim,
    Damage,
    Judgement,
    Mind,
    Picked,
    Plan,
    Purpose,
    Seat,
    SeatTest,
    Shows,
    Status,
    Targets,
    Until,
    active,
    answers,
    deal,
    discard,
    draw,
    gain,
    hand_cards,
    lose_hp,
    may,
    must_discard,
    offer,
    phrase,
    pick_in_secret,
    plays,
    stash_top,
    told,
    when,
)

plot = Status("plot", "an_shu", Until.REMOVED, shows=Shows.HIDDEN_PILE)
_unplotted = Targets(
    1, SeatTest(lambda me, seat: not seat.marked(plot), phrase("why.an_shu_has_one"))
)
_plotted = SeatTest(lambda me, seat: seat.marked(plot), phrase("why.fan_jian_no_plot"))


@when(JUDGEMENT_DISCARDED, anyone=True, only=lambda me, result: result.card in me.table.discard)
async def an_shu(me: Seat, result: Judgement) -> None:
    paid = await offer(me, result, hand_cards(), _unplotted if _unplotted.in_sight(me) else None)
    if paid and result.card:
        await discard(me, paid.cards)
        await gain(me, [result.card])
        if paid.targets and not paid.target.marked(plot):
            stash_top(paid.target, plot, by=me)


async def _guess_the_plots(one: Seat, other: Seat) -> list[Seat]:
    """Returns those who were right."""
    rivals = {one: other, other: one}
    guesses = await pick_in_secret(
        {
            seat: phrase("ask.fan_jian_guess", skill="fan_jian", target=rival.number)
            for seat, rival in rivals.items()
        },
        choices=SUITS,
    )
    right = [seat for seat in rivals if guesses[seat].choice == rivals[seat].pile(plot)[0].suit]
    for seat in rivals:
        seat.table.tell(told.Chose(seat.number, guesses[seat].choice))
    for seat in rivals:
        await discard(seat, seat.pile(plot))
    return right


@active(targets=Targets(2, _plotted), per_turn=1, purpose=Purpose.HARM)
async def fan_jian(me: Seat, picked: Picked) -> None:
    one, other = sorted(picked.targets, key=lambda seat: seat.place)
    right = await _guess_the_plots(one, other)
    if len(right) == 2:
        await lose_hp(me)
    elif right:
        await deal(Damage(other if right[0] is one else one, 1, right[0]))
    else:
        for seat in (one, other):
            await must_discard(seat, phrase("ask.fan_jian_wrong", skill="fan_jian"), hand_cards())


@may(BECOMES_TARGET, only=lambda me, aim: aim.face.family == SLASH)
async def qin_lv(me: Seat, aim: Aim) -> None:
    await draw(me, 2)
    await must_discard(me, phrase("ask.qin_lv", skill="qin_lv"), hand_cards())


@answers("an_shu")
def trade_a_cheap_card_and_plot_against_a_foe(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP)[:1]
    if not cards:
        return None
    target = mind.first([*mind.foes(), *mind.others, mind.me], cards)
    return Plan(cards, [target] if target else [])


@plays("fan_jian", DISARM + 4)
def set_two_foes_guessing(mind: Mind) -> Plan | None:
    """With a single foe it takes the other part itself, if it can spare the card and the HP."""
    me = mind.me
    willing = mind.victims() + [me] * (me.hp > 2 and mind.excess > 0)
    pair = [one for one in willing if one.marked(plot.id)][:2]
    return Plan(targets=pair) if len(pair) == 2 and me.hp > 1 else None


@answers("ask.fan_jian_guess")
def guess_blindly(mind: Mind) -> Plan | None:
    return Plan(choice=mind.rng.choice(SUITS))


@answers("ask.fan_jian_wrong")
def part_with_the_cheapest(mind: Mind) -> Plan | None:
    return Plan(mind.payable()[:1])

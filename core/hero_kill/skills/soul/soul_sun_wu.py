"""Soul Sun Wu."""

from shaguan.core.hero_kill.kit import (
    CLUB,
    DIAMOND,
    GATHER,
    HEART,
    SPADE,
    TOOK_DAMAGE,
    Damage,
    Mind,
    Modifier,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    Targets,
    active,
    answers,
    deal,
    discard,
    draw,
    hand_cards,
    make_judgement,
    may,
    must_discard,
    own_cards,
    phrase,
    pick,
    plays,
    recover,
    remark,
)

_ASKS = {
    DIAMOND: ("ask.gui_dao_draw", Purpose.HELP),
    SPADE: ("ask.gui_dao_damage", Purpose.HARM),
    CLUB: ("ask.gui_dao_discard", Purpose.HARM),
}


@may(TOOK_DAMAGE)
async def gui_dao(me: Seat, hit: Damage) -> None:
    suit = (await make_judgement(me)).suit
    if suit == HEART:
        await recover(me, 1, me)
    elif suit:
        key, purpose = _ASKS[suit]
        if picked := await pick(
            me, phrase(key, skill="gui_dao"), targets=Targets(1), purpose=purpose
        ):
            await _ruse(me, suit, picked.target)


async def _ruse(me: Seat, suit: str, target: Seat) -> None:
    remark(me, phrase("remark.gui_dao", target=target.number))
    prompt = phrase("ask.gui_dao_pay", skill="gui_dao", source=me.number)
    if suit == DIAMOND:
        await draw(target, 2)
    elif suit == SPADE:
        await deal(Damage(target, 1, me))
    else:
        await must_discard(target, prompt, own_cards(2))


@active(hand_cards(), Targets(1), per_turn=1, purpose=Purpose.HELP)
async def zhi_jun(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    await draw(picked.target, 2)


xiong_cai = Modifier(
    hand_limit=lambda me, limit: limit + me.max_hp - me.table.mode.base_hand_limit(me)
)


@answers("ask.gui_dao_damage")
def hit_a_foe_or_else_whoever_minds_least(mind: Mind) -> Plan | None:
    others = sorted(mind.others, key=lambda one: (one.hp == 1, mind.attitude(one)))
    return Plan(targets=(mind.victims() or others)[:1])


@answers("ask.gui_dao_discard")
def strip_a_foe_who_has_something_to_lose(mind: Mind) -> Plan | None:
    def cost(one: Player) -> float:
        return mind.attitude(one) * min(2, one.hand_size + len(one.worn))

    return Plan(targets=[min(mind.others, key=cost)])


@plays("zhi_jun", GATHER + 1)
def supply_whoever_is_shortest(mind: Mind) -> Plan | None:
    cards = mind.payable(8)[:1]
    needy = [one for one in mind.friends() if one.hand_size < len(mind.hand) - 2]
    return Plan(cards, needy[:1] or [mind.me]) if cards else None

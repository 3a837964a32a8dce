"""Li Yu."""

from shaguan.core.hero_kill.kit import (
    CARD_PLAYED,
    CARD_USED,
    DODGE,
    JUDGEMENT_SHOWN,
    SLASH,
    SPADE,
    CardTest,
    Damage,
    Hope,
    Judgement,
    Mind,
    Plan,
    Player,
    Purpose,
    Seat,
    Targets,
    Use,
    another,
    answers,
    black,
    deal,
    judge,
    offer,
    own_cards,
    phrase,
    playable,
    replace_judgement,
    warns,
    when,
)

_BLACK_AND_PLAYABLE = CardTest(
    lambda me, card: black.passes(me, card) and playable.passes(me, card),
    phrase("why.chao_tuo_black"),
)


@when(JUDGEMENT_SHOWN, anyone=True)
async def chao_tuo(me: Seat, judgement: Judgement) -> None:
    if picked := await offer(me, judgement, own_cards(1, _BLACK_AND_PLAYABLE)):
        await replace_judgement(me, judgement, picked.cards[0], keep_old=True)


_NOT_A_SPADE = Hope(SPADE, wanted=False)


async def _lament(me: Seat, use: Use) -> None:
    picked = await offer(me, use, targets=Targets(1, another), purpose=Purpose.HARM)
    if picked and await judge(picked.target, _NOT_A_SPADE) is False:
        await deal(Damage(picked.target, 2, me))


hou_zhu = tuple(
    when(window, only=lambda me, use: use.face.family == DODGE)(_lament)
    for window in (CARD_USED, CARD_PLAYED)
)


@answers("chao_tuo")
def turn_the_result_or_trade_up(mind: Mind) -> Plan | None:
    judged, hope, good = mind.player("target"), Hope(*mind.facts["hope"]), mind.facts["good"]
    cards = mind.payable(8)
    changing = [
        one for one in cards if hope.met_by(judged.suit_of(one), one.rank, one.family) != good
    ]
    if changing and (mind.is_foe(judged) if good else mind.is_friend(judged)):
        return Plan(changing[:1])
    shown = mind.view.library.card_advice.get(mind.facts["shown"].partition(" ")[0])
    worse = [one for one in cards if shown and mind.worth(one) < shown.worth - 1]
    trades = [one for one in worse if one not in changing]
    return Plan(trades[:1]) if trades else None


@answers("hou_zhu")
def strike_a_foe_whom_a_spade_can_reach(mind: Mind) -> Plan | None:
    foes = [foe for foe in mind.victims() if foe.hp > 2 or mind.beliefs.dare_kill(foe)]
    foe = mind.first(one for one in foes if "hong_zhuang" not in one.skills)
    return Plan(targets=[foe]) if foe else None


@warns("hou_zhu")
def his_dodge_could_be_fatal(mind: Mind, target: Player) -> bool:
    return mind.face.family == SLASH and mind.me.hp <= 2 < target.hand_size and target.hp > 1

"""The skills of the soldiers and of the Ancient Mirror (G10, G11)."""

from collections.abc import Mapping

from shaguan.core.hero_kill.kit import (
    A_RED_CARD,
    ABOUT_TO_TAKE_DAMAGE,
    ABOUT_TO_TAKE_EFFECT,
    ARMOUR,
    ATTACK,
    BECOMES_TARGET,
    CHEAP,
    CLUB,
    DRAW,
    GATHER,
    HORSES,
    PHASE_BEGINS,
    SLASH,
    SLASH_DODGED,
    SPADE,
    TARGET_FIXED,
    Aim,
    Damage,
    Face,
    Hope,
    Mind,
    Modifier,
    Once,
    Order,
    Phase,
    Picked,
    Plan,
    Player,
    Purpose,
    Rewiring,
    Seat,
    Targets,
    active,
    always,
    announce,
    ask_for_slash,
    attack_range,
    deal,
    discard,
    draw,
    gain_skills,
    hand_cards,
    judge,
    may,
    of_suit,
    own_cards,
    phrase,
    plays,
    use_card,
    warns,
    when,
)

_BARRAGES = ("arrow_volley", "beacon_fire")
_CLEAR_SKY = Hope(SPADE + CLUB, 2, 9, wanted=False)
_NOT_MIRRORED = ("shen_qiang", "shen_qiang_2", "campaign_zhe_xian")


@may(PHASE_BEGINS[DRAW])
async def shi_qi(me: Seat, phase: Phase) -> None:
    await judge(me, A_RED_CARD, keep_good=True)


def _draws_the_full_bow(me: Seat, aim: Aim) -> bool:
    return aim.face.family == SLASH and (me.hp <= 1 or attack_range(me) > 3)


@may(TARGET_FIXED, only=_draws_the_full_bow, purpose=Purpose.HARM)
async def qiang_gong(me: Seat, aim: Aim) -> None:
    aim.dodgeable = False


@when(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH and aim.face.black)
async def _pierce(me: Seat, aim: Aim) -> None:
    aim.pierced = aim.target
    if ARMOUR in aim.target.gear:
        announce(me)


@when(SLASH_DODGED, only=lambda me, aim: aim.face.red and not aim.forced)
async def _follow_up(me: Seat, aim: Aim) -> None:
    prompt = phrase("ask.follow_up", skill="po_jia")
    if slash := await ask_for_slash(me, aim.target, prompt, ranged=False):
        announce(me)
        await use_card(slash)


po_jia = (_pierce, _follow_up)


@always(BECOMES_TARGET, only=lambda me, aim: aim.face.id in _BARRAGES)
async def zhan_shang(me: Seat, aim: Aim) -> None:
    await draw(me)


def _less_its_horses(me: Seat, gear: Mapping[str, Face]) -> Mapping[str, Face]:
    return {slot: face for slot, face in gear.items() if slot not in HORSES}


qi_shu = (Modifier(distance_to_others=-1, distance_from_others=1), Rewiring(gear=_less_its_horses))


def _is_a_club_slash(face: Face) -> bool:
    return face.family == SLASH and face.suit == CLUB


@always(
    ABOUT_TO_TAKE_EFFECT,
    only=lambda me, aim: _is_a_club_slash(aim.face) and ARMOUR not in me.equipment,
)
async def chen_wen(me: Seat, aim: Aim) -> None:
    aim.cancel()


@always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.amount > 1, order=Order.VERY_LAST)
async def zhong_zhuang(me: Seat, hit: Damage) -> None:
    hit.amount = 1


@active(hand_cards(1, of_suit(SPADE)), Targets(1), per_turn=1, purpose=Purpose.HARM)
async def tian_bian(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    if await judge(picked.target, _CLEAR_SKY) is False:
        await deal(Damage(picked.target, 1, me))


@always(ABOUT_TO_TAKE_DAMAGE, only=lambda me, hit: hit.face and hit.face.id == "blood_slash")
async def ji_tian(me: Seat, hit: Damage) -> None:
    prevented = hit.amount
    hit.prevent()
    await draw(me, prevented)


@active(own_cards(), once=Once.A_GAME)
async def jing_zhong_hun(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    gain_skills(me, *(skill for skill in me.table.seat(1).skills if skill not in _NOT_MIRRORED))


@warns("chen_wen")
def a_club_slash_is_wasted(mind: Mind, target: Player) -> bool:
    return _is_a_club_slash(mind.face) and not target.wearing(ARMOUR)


@warns("ji_tian")
def a_blood_slash_only_feeds_him(mind: Mind, target: Player) -> bool:
    return mind.face.id == "blood_slash"


@plays("tian_bian", ATTACK + 9)
def call_the_storm_with_a_spare_spade(mind: Mind) -> Plan | None:
    cards, foe = mind.payable(CHEAP + 1)[:1], mind.first(mind.victims())
    return Plan(cards, [foe]) if cards and foe else None


@plays("jing_zhong_hun", GATHER)
def reflect_at_once(mind: Mind) -> Plan | None:
    cards = mind.payable()[:1]
    return Plan(cards) if cards else None

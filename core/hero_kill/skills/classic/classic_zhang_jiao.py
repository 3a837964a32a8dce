"""Zhang Jiao."""

from shaguan.core.hero_kill.kit import (
    CARD_PLAYED,
    CARD_USED,
    DODGE,
    JUDGEMENT_SHOWN,
    SLASH,
    SPADE,
    TIDY_UP,
    CardTest,
    Damage,
    Hope,
    Judgement,
    Mind,
    Picked,
    Plan,
    Player,
    Purpose,
    Seat,
    SeatTest,
    Targets,
    Use,
    active,
    answers,
    black,
    deal,
    give,
    hand_cards,
    judge,
    offer,
    own_cards,
    phrase,
    playable,
    plays,
    replace_judgement,
    warns,
    when,
)


async def _call_lightning(me: Seat, use: Use) -> None:
    picked = await offer(me, use, targets=Targets(1), purpose=Purpose.HARM)
    if picked and await judge(picked.target, Hope(SPADE, wanted=False)) is False:
        await deal(Damage(picked.target, 2, me))


lei_ji = tuple(
    when(window, only=lambda me, use: use.face.family == DODGE)(_call_lightning)
    for window in (CARD_USED, CARD_PLAYED)
)

_playable_black = CardTest(
    lambda me, card: black.passes(me, card) and playable.passes(me, card),
    phrase("why.gui_dao_classic"),
)


@when(JUDGEMENT_SHOWN, anyone=True)
async def gui_dao_classic(me: Seat, judgement: Judgement) -> None:
    if picked := await offer(me, judgement, own_cards(1, _playable_black)):
        await replace_judgement(me, judgement, picked.cards[0], keep_old=True)


_TRIBUTE = CardTest(lambda me, card: card.family in (DODGE, "bomb"), phrase("why.huang_tian_card"))
_A_MASTER = SeatTest(lambda me, seat: seat in _masters(me), phrase("why.huang_tian_master"))


def _masters(me: Seat) -> list[Seat]:
    return [seat for seat in me.others if "huang_tian" in seat.working_skills]


@active(
    hand_cards(1, _TRIBUTE),
    lambda me: Targets(1, _A_MASTER) if len(_masters(me)) > 1 else None,
    only=lambda me: None if me.faction == "qun" else phrase("why.huang_tian_faction"),
    per_turn=1,
    purpose=Purpose.HELP,
    for_others=True,
)
async def huang_tian(me: Seat, picked: Picked) -> None:
    await give(me, picked.cards, (picked.targets or _masters(me))[0], shown=True)


@answers("lei_ji")
def strike_the_weakest_foe(mind: Mind) -> Plan | None:
    foes = [foe for foe in mind.foes() if foe.hp > 2 or mind.beliefs.dare_kill(foe)]
    return Plan(targets=foes[:1]) if foes else None


@warns("lei_ji")
def his_dodge_could_kill(mind: Mind, target: Player) -> bool:
    return mind.face.family == SLASH and mind.me.hp <= 2 and target.hand_size > 2


@answers("gui_dao_classic")
def turn_the_result_for_a_friend_or_against_a_foe(mind: Mind) -> Plan | None:
    judged, hope = mind.player("target"), Hope(*mind.facts["hope"])
    wanted = mind.attitude(judged) > 0 and mind.is_friend(judged)
    if mind.facts["good"] == wanted or not (wanted or mind.is_foe(judged)):
        return None
    fit = [
        one
        for one in mind.payable()
        if hope.met_by(judged.suit_of(one), one.rank, one.family) == wanted
    ]
    return Plan(fit[:1]) if fit else None


@plays("huang_tian", TIDY_UP + 3)
def offer_up_what_can_be_spared(mind: Mind) -> Plan | None:
    masters = [one for one in mind.friends() if "huang_tian" in one.skills]
    spare = mind.excess > 0 or mind.count(DODGE) > 1 or mind.me.hp > 2
    cards = mind.payable()[:1] if masters and spare else []
    return Plan(cards, masters[: mind.option.seat_count(tuple(cards), "")[0]]) if cards else None

"""Li Zicheng."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_TAKE_EFFECT,
    MEDICINE,
    SLASH,
    TARGET_FIXED,
    TRICK,
    YES,
    Aim,
    Aiming,
    Conversion,
    Mind,
    Plan,
    Player,
    Purpose,
    Seat,
    answers,
    fire,
    hand_cards,
    may,
    phrase,
    remark,
    warns,
)


def _is_a_single_target_trick(me: Seat, aim: Aim) -> bool:
    face, rule = aim.face, aim.face.kind.rule
    if face.kind.type != TRICK or face.family == "duel" or aim.user is me or not aim.user.alive:
        return False
    most_targets = rule.seat_count(aim.user, face)[1] - bool(aim.use.named)
    return rule.aiming is Aiming.CHOSEN and most_targets == 1


@may(ABOUT_TO_TAKE_EFFECT, only=_is_a_single_target_trick, purpose=Purpose.HARM)
async def lu_mang(me: Seat, aim: Aim) -> None:
    remark(me, phrase("remark.lu_mang", source=aim.user.number, card=aim.face.id))
    aim.face = aim.face.counted_as(me.table.library.kinds["duel"])
    # Skills that change how a Duel is fought act as its target is fixed.
    await fire(TARGET_FIXED, aim, aim.user)


yong_chuang = Conversion(SLASH, hand_cards(), answering=("ask.duel",))


@answers("lu_mang")
def fight_with_cards_enough_to_win(mind: Mind) -> Plan | None:
    rival = mind.player("source")
    cards = sum(card.family != MEDICINE for card in mind.hand)
    is_ready = cards > rival.hand_size // 3 or (cards > 0 and mind.me.hp > 2)
    return YES if is_ready and mind.may_hit_back(rival) else None


@warns("yong_chuang")
def every_card_of_his_answers_a_duel(mind: Mind, target: Player) -> bool:
    return mind.face.family == "duel" and target.hand_size > mind.count(SLASH)


@warns("lu_mang")
def he_would_make_it_a_fatal_duel(mind: Mind, target: Player) -> bool:
    provokes = mind.face.family in ("snatch", "dismantle") and mind.is_foe(target)
    return provokes and mind.me.hp == 1 and target.hand_size > mind.count(SLASH)

"""Soul Mozi."""

from shaguan.core.hero_kill.kit import (
    DEALT_DAMAGE,
    HEART,
    RECOVERED,
    SLASH,
    TOOK_DAMAGE,
    TRICK,
    Aiming,
    Conversion,
    Damage,
    HpChange,
    Mind,
    Plan,
    Player,
    Seat,
    always,
    answers,
    by_another,
    choose,
    draw,
    give,
    hand_cards,
    lose_hp,
    may,
    of_suit,
    phrase,
    warns,
)

_MOST_DRAWN = 4


def _ordinary_tricks(me: Seat) -> list[str]:
    tricks = (kind for kind in me.table.kinds_in_play if kind.type == TRICK)
    return [kind.id for kind in tricks if kind.rule.aiming is not Aiming.NOBODY]


jie_yong = Conversion(
    _ordinary_tricks, hand_cards(1, of_suit(HEART)), per_turn=1, play_phase_only=True
)


@may(
    RECOVERED,
    anyone=True,
    only=lambda me, cure: cure.source is me and cure.seat is not me,
    times=lambda cure: cure.amount,
    per_turn=_MOST_DRAWN,
)
async def _draw_for_healing(me: Seat, cure: HpChange) -> None:
    await draw(me)


@may(
    DEALT_DAMAGE,
    only=lambda me, hit: hit.target is not me,
    times=lambda hit: hit.amount,
    per_turn=_MOST_DRAWN,
)
async def _draw_for_damage(me: Seat, hit: Damage) -> None:
    await draw(me)


shang_tong = (_draw_for_healing, _draw_for_damage)


@always(TOOK_DAMAGE, only=by_another)
async def fei_ming(me: Seat, hit: Damage) -> None:
    if culprit := hit.source:
        prompt = phrase("ask.fei_ming", skill="fei_ming", source=me.number)
        way = await choose(
            culprit, prompt, fei_ming_give=hand_cards(1, of_suit(HEART)), fei_ming_bleed=None
        )
        await (give(culprit, way.cards, me, shown=True) if way and way.cards else lose_hp(culprit))


@answers("ask.fei_ming")
def give_a_heart_unless_it_is_worth_more_than_hp(mind: Mind) -> Plan | None:
    keeps_medicine = mind.me.hp > 1 and mind.is_foe(mind.player("source"))
    cards = mind.payable(8.5 if keeps_medicine else 99)[:1]
    return Plan(cards) if cards else Plan(way="fei_ming_bleed")


@warns("fei_ming")
def hurting_him_would_be_fatal(mind: Mind, target: Player) -> bool:
    me = mind.me
    hurts = mind.face.family in (SLASH, "duel", "arrow_volley", "beacon_fire")
    hearts = (card for card in mind.hand if me.suit_of(card) == HEART and card not in mind.spending)
    return hurts and me.hp == 1 < target.hp and not any(hearts)

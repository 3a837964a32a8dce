"""Hattori Hanzo."""

from shaguan.core.hero_kill.kit import (
    ABOUT_TO_RECOVER,
    CARD_PLAYED,
    CARD_USED,
    CHEAP,
    CLUB,
    DIAMOND,
    DODGE,
    GATHER,
    HEART,
    MEDICINE,
    SLASH,
    SLASH_DODGED,
    SPADE,
    Conversion,
    HpChange,
    Mind,
    Moment,
    Picked,
    Plan,
    Rewiring,
    Seat,
    Shows,
    Status,
    Until,
    Use,
    active,
    always,
    begin_state,
    discard,
    draw,
    hand_cards,
    own_cards,
    phrase,
    plays,
    remark,
)

_ARTS = {CLUB: "shou_li_jian", DIAMOND: "ying_fen_shen", SPADE: "tian_zhu", HEART: "qi_he"}


def _art_learnt(me: Seat) -> list[str]:
    return [art for suit, art in _ARTS.items() if suit == me.marked_word(ninja_art)]


ninja_art: Status = Status(
    "ninja_art",
    "ren_shu",
    Until.NEXT_OWN_TURN,
    (Rewiring(skills=_art_learnt),),
    shows=Shows.SUIT,
    is_state=True,
)


@active(own_cards(), per_turn=1)
async def ren_shu(me: Seat, picked: Picked) -> None:
    suit = me.suit_of(picked.cards[0])
    await discard(me, picked.cards)
    if await begin_state(me, ninja_art, word=suit):
        remark(me, phrase("remark.ren_shu", art=_ARTS[suit]))


shou_li_jian = Conversion("dark_slash", hand_cards())


async def _draw_one(me: Seat, moment: Moment) -> None:
    await draw(me)


def _is_a_dodge(me: Seat, use: Use) -> bool:
    return use.face.family == DODGE


ying_fen_shen = (
    always(SLASH_DODGED)(_draw_one),
    always(CARD_USED, only=_is_a_dodge)(_draw_one),
    always(CARD_PLAYED, only=_is_a_dodge)(_draw_one),
)


def _is_his_own_medicine(me: Seat, change: HpChange) -> bool:
    return change.source is me and change.face is not None and change.face.family == MEDICINE


@always(ABOUT_TO_RECOVER, only=_is_his_own_medicine)
async def qi_he(me: Seat, change: HpChange) -> None:
    change.amount += 1


@plays("ren_shu", GATHER + 4)
def learn_the_art_that_the_hand_can_use(mind: Mind) -> Plan | None:
    me = mind.me
    near = [foe for foe in mind.victims() if me.reaches(foe) and not mind.view.slashes_used]
    slashes = mind.count(SLASH)
    wanted = {
        HEART: mind.count(MEDICINE) and me.missing_hp > 1,
        SPADE: slashes and any(foe.hp == 1 for foe in near),
        CLUB: near and not slashes and len(mind.hand) > 2,
        DIAMOND: mind.count(DODGE) > 1 or mind.excess > 0,
    }
    spare = mind.payable(CHEAP + (1.6 if mind.excess > 0 else 0.4))
    for suit, is_useful in wanted.items():
        for card in spare if is_useful else ():
            if me.suit_of(card) == suit and not (card.family == SLASH and near and slashes == 1):
                return Plan([card])
    return None

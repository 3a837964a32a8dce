"""Hua Mulan."""

from shaguan.core.hero_kill.kit import (
    CARDS_LOST,
    CHEAP,
    EQUIPMENT,
    TIDY_UP,
    Mind,
    Move,
    Picked,
    Plan,
    Player,
    Seat,
    Targets,
    acting_hero,
    active,
    allowed_bonus_hp,
    discard,
    draw,
    hand_cards,
    male,
    may,
    plays,
    set_max_hp,
    take_skills_of,
    warns,
)


@may(CARDS_LOST, times=lambda move: move.areas.count(EQUIPMENT))
async def mi_li(me: Seat, move: Move) -> None:
    await draw(me, 2)


@active(hand_cards(2), Targets(1, male, dead=True))
async def yi_zhuang(me: Seat, picked: Picked) -> None:
    await discard(me, picked.cards)
    # With two heroes, the other's share of max HP stays (D7).
    is_paired = me.second.id or me.veiled
    others = me.max_hp - me.bonus_hp - acting_hero(me).hp if is_paired else 0
    take_skills_of(me, picked.target.hero)
    me.bonus_hp = allowed_bonus_hp(me, me.bonus_hp)
    await set_max_hp(me, picked.target.hero.hp + others + me.bonus_hp)


@plays("yi_zhuang", TIDY_UP + 5)
def become_a_sturdier_hero_with_cards_to_spare(mind: Mind) -> Plan | None:
    cards = mind.payable(CHEAP + 1)[:2] if mind.excess > 0 and len(mind.me.worn) < 2 else []
    sturdier = [one for one in mind.view.players if one.hero.hp > mind.me.hero.hp]
    fallen = mind.first(sturdier) if len(cards) == 2 else None
    return Plan(cards, [fallen]) if fallen else None


@warns("mi_li")
def losing_equipment_pays_her(mind: Mind, target: Player) -> bool:
    return mind.face.family in ("dismantle", "snatch") and not (target.hand_size or target.delayed)

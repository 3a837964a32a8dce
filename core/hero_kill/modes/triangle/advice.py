"""How a bot changes heroes, and when it goes for another's."""

from collections.abc import Iterable
from dataclasses import replace

from shaguan.core.hero_kill.kit import GATHER, CardAdvice, Mind, Plan, Player, answers, plays
from shaguan.core.hero_kill.mode_kit import NOBODY, strength
from shaguan.core.hero_kill.modes.triangle.tricks import A_CARD, HELD_HERO, WORN_HERO

# All in the share of games won, as `strength` is.
_A_POINT_OF_HP, _A_POINT_OF_MAX_HP = 0.045, 0.02
_NO_SKILLS = -0.12
_A_CARD = 0.03
_WORTH_A_CHANGE = 0.01
_USUAL_HP = 3.5


def hero_worth(mind: Mind, hero_id: str, wearer: Player) -> float:
    """Equipping never heals, so printed HP counts only as far as the wearer has it (T10)."""
    hp = mind.view.library.heroes[hero_id].hp if hero_id else NOBODY.hp
    skills = strength(mind, hero_id) - (hp - _USUAL_HP) * _A_POINT_OF_HP if hero_id else _NO_SKILLS
    return skills + min(hp, wearer.hp) * _A_POINT_OF_HP + hp * _A_POINT_OF_MAX_HP


def _gain(mind: Mind, hero_id: str, wearer: Player) -> float:
    return hero_worth(mind, hero_id, wearer) - hero_worth(mind, wearer.hero.id, wearer)


def _best_first(mind: Mind, heroes: Iterable[str]) -> list[str]:
    return sorted(heroes, key=lambda hero: -hero_worth(mind, hero, mind.me))


def _upgrade(mind: Mind) -> str:
    """What it has earned with its hero is lost in a change, and counts against one."""
    earned = mind.view.known["earned"] * _A_CARD
    best = _best_first(mind, mind.view.held_heroes)[:1]
    return "".join(one for one in best if _gain(mind, one, mind.me) > _WORTH_A_CHANGE + earned)


def _equip_the_best(mind: Mind) -> Plan | None:
    hero = _upgrade(mind)
    return Plan(choice=hero) if hero else None


def _part_with_the_worst(mind: Mind) -> Plan | None:
    return Plan(choice=_best_first(mind, mind.view.held_heroes)[-1])


start_with_the_best = answers("ask.first_hero")(_equip_the_best)
change_for_the_better = plays("equip_hero", GATHER - 1)(_equip_the_best)
keep_the_best = answers("ask.spare_hero")(_part_with_the_worst)
pay_with_the_worst = answers("ask.pay_hero")(_part_with_the_worst)


@plays("swap_hero", GATHER - 2)
def swap_all_but_an_upgrade(mind: Mind) -> Plan | None:
    """One spare stays while it holds a Dismantle, which needs one to reach a hero."""
    upgrade = _upgrade(mind)
    spares = [hero for hero in mind.view.held_heroes if hero != upgrade]
    swappable = [hero for hero in _best_first(mind, spares) if hero in mind.option.choices(())]
    if not swappable or (len(spares) == 1 and mind.count("dismantle")):
        return None
    return Plan(choice=swappable[-1])


def _choose_way(mind: Mind, own_gain: float) -> Plan:
    target, ways = mind.player("target"), mind.option.choices(())
    harm = -_gain(mind, "", target) if mind.is_foe(target) else -1.0
    # A target at death's door is better stripped of what could save it.
    worth = {A_CARD: _A_CARD * (4 if target.hp == 1 else 2), WORN_HERO: harm + own_gain}
    return Plan(choice=max(ways, key=(worth | {HELD_HERO: 0.0}).__getitem__))


@answers("ask.dismantle_way")
def strip_a_hero_that_matters(mind: Mind) -> Plan | None:
    return _choose_way(mind, 0)


@answers("ask.snatch_way")
def take_a_hero_worth_wearing(mind: Mind) -> Plan | None:
    return _choose_way(mind, _gain(mind, mind.player("target").hero.id, mind.me))


def also_for_a_hero(usual: CardAdvice) -> CardAdvice:
    """A foe with no cards left may still have a hero to lose."""

    def plan(mind: Mind) -> Plan | None:
        heroic = (foe for foe in mind.foes() if foe.hero.id and not foe.delayed)
        return (usual.plan(mind) if usual.plan else None) or mind.aim_at(heroic)

    return replace(usual, plan=plan)

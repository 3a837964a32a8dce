"""Two heroes on a seat: their HP, and which may not go together (D5, D8 to D10)."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from shaguan.core.engine.settings import Values
from shaguan.core.files import shipped
from shaguan.core.hero_kill.library import SOUL, Hero

HP_RULES: dict[str, Callable[[int, int], int]] = {
    "sum_minus_3": lambda main, second: max(main + second - 3, 1),
    "lower": min,
    "average": lambda main, second: (main + second) // 2,
}


@cache
def _bans() -> dict[str, Any]:
    bans: dict[str, Any] = shipped("hero_kill/modes/dual.toml")["pair_bans"]
    return bans


def printed_hp(values: Values, heroes: Sequence[Hero]) -> int:
    main, *second = heroes
    return HP_RULES[values["hp_rule"]](main.hp, second[0].hp) if second else main.hp


def is_never_paired(values: Values, hero: Hero) -> bool:
    return bool(values["dual"] and values["dual_bans"]) and hero.id in _bans()["never"]


def may_pair(values: Values, main: Hero, second: Hero) -> bool:
    if not values["dual_bans"]:
        return True
    apart = _bans()["apart"]
    return not (
        second.faction == SOUL
        or second.id in _bans()["never_second"]
        or second.id in apart.get(main.id, ())
        or main.id in apart.get(second.id, ())
    )

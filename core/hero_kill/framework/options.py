"""The options that the modes of Hero Kill have in common."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from shaguan.core.engine.settings import CLOCK, NO_LIMIT, RECORD, Setting, switch
from shaguan.core.hero_kill.framework.pairs import HP_RULES
from shaguan.core.hero_kill.library import Library

DUAL, HIDDEN, NATIONS = "dual", "hidden", "nations"
NO_DRAFT: Mapping[str, Any] = {"hero_choices": 5, "free_hero": False}
"""For `fixed`, in a mode that deals no offers of heroes."""

_DEFAULT_PACKS = ("standard", "dragon", "tiger", "vermilion")


def common_settings(
    library: Library, switches: Collection[str], fixed: Mapping[str, Any]
) -> list[Setting]:
    packs = [pack for pack in library.packs if pack in (*_DEFAULT_PACKS, *library.diy)]
    offered = [hero.id for hero in library.heroes.values() if hero.offered]
    fixed = {**{name: False for name in (DUAL, HIDDEN, NATIONS) if name not in switches}, **fixed}
    settings = (
        switch(DUAL),
        Setting("hp_rule", next(iter(HP_RULES)), tuple(HP_RULES), needs=DUAL),
        Setting("dual_bans", True, (False, True), needs=DUAL),
        replace(switch(HIDDEN), follows=NATIONS),
        switch(NATIONS),
        Setting("hero_choices", 5, range(3, 11)),
        switch("free_hero"),
        Setting("reshuffles", 6, (*range(1, 21), NO_LIMIT)),
        CLOCK,
        Setting("packs", packs, library.packs, several=True),
        Setting("decks", ["standard"], list(library.decks), several=True),
        Setting("banned", [], offered, several=True),
        RECORD,
    )
    return [
        Setting(one.id, fixed[one.id], (fixed[one.id],)) if one.id in fixed else one
        for one in settings
    ]

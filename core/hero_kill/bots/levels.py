"""The levels of bot, and seating one of them."""

from collections.abc import Mapping

from shaguan.core.engine.events import SPECTATOR
from shaguan.core.engine.game import Bot
from shaguan.core.engine.random_bot import RandomBot
from shaguan.core.hero_kill.bots.common_knowledge import CommonKnowledge
from shaguan.core.hero_kill.bots.easy import EasyBot
from shaguan.core.hero_kill.bots.hard import HardBot
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View

LEVELS = ("random", "easy", "normal", "hard")


def seat_bots(table: Table, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
    public = View(table, SPECTATOR)
    views = {seat: View(table, seat, public) for seat in levels if levels[seat] != "random"}
    beliefs, common = table.mode.beliefs(table, views), CommonKnowledge(public)

    def bot(seat: int, level: str) -> Bot:
        if level == "random":
            return RandomBot(seed + seat)
        if level == "hard":
            return HardBot(table, views[seat], beliefs[seat], seed + seat, common)
        kind = EasyBot if level == "easy" else NormalBot
        return kind(views[seat], beliefs[seat], seed + seat, common)

    return {seat: bot(seat, level) for seat, level in levels.items()}

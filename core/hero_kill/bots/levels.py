"""The levels of bot, and seating one of them."""

from collections.abc import Mapping

from shaguan.core.engine.game import Bot
from shaguan.core.engine.random_bot import RandomBot
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View

LEVELS = ("random", "normal")


def seat_bots(table: Table, levels: Mapping[int, str], seed: int) -> dict[int, Bot]:
    views = {seat: View(table, seat) for seat, level in levels.items() if level != "random"}
    beliefs = table.mode.beliefs(table, views)
    return {
        seat: NormalBot(views[seat], beliefs[seat], seed + seat)
        if seat in views
        else RandomBot(seed + seat)
        for seat in levels
    }

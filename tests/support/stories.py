"""Positions in the story modes, and what a bot makes of them."""

from shaguan.core.files import Fields
from shaguan.core.hero_kill import told
from shaguan.core.scenes.script import Script
from support.modes import HERO_KILL, requests_of
from support.tables import events


def staged(mode_id, cast, **scene):
    """`cast` gives each hero's fields, in the order of the seats. The role follows the hero."""
    mode = HERO_KILL[mode_id]
    roles = {part.hero: part.role for part in mode.parts}
    seats = [{"hero": hero, "role": roles[hero], **fields} for hero, fields in cast.items()]
    return mode.stage(Fields({"seat": seats, **scene}, ""))


def played(mode_id, cast, **scene):
    stage = staged(mode_id, cast, **scene)
    Script(stage).run()
    return stage.game


def after_a_bots_turn(mode_id, cast, **scene):
    """Stops as the discard phase or the next turn asks its first question."""
    table = staged(mode_id, cast, **scene).game
    first = table.current
    for _ in requests_of(table):
        if table.current is not first or table.turn.phase == "discard":
            break
    return table


def stories(table):
    return [event.title.key.split(".")[1] for event in events(table, told.Story)]


def by_hero(table):
    return {seat.hero.id: seat for seat in table.seats}

"""The voice line for an event. It goes by the heroes that are face up, never by `held` ones."""

from collections.abc import Sequence
from typing import NamedTuple

from shaguan.core.engine.phrase import Phrase
from shaguan.core.hero_kill.shapes import SeatShape
from shaguan.tui.panes.sayings import Said, sayings, skill_sayings
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.words import catalogue

_CARD_EVENTS = ("log.used", "log.played", "log.equipped", "log.countered", "log.supplied")


class VoiceLine(NamedTuple):
    seat: int
    said: Said
    is_call: bool
    """A card's, which anyone says."""


def line_for(table: TableView, event: Phrase) -> VoiceLine | None:
    number = event.args.get("seat")
    if not number or number not in table.shape["ring"]:
        return None
    seat = table.seat(number)
    own = _own_lines(seat, event)
    card = event.args["card"] if event.key in _CARD_EVENTS else event.args.get("skill", "")
    if lines := own or sayings("card", card):
        # The size of the pile serves as a die that every viewer sees alike.
        return VoiceLine(number, lines[table.shape["pile"] % len(lines)], is_call=not own)
    return None


def _own_lines(seat: SeatShape, event: Phrase) -> Sequence[Said]:
    key, args = event
    heroes = [hero for hero in (seat["hero"], seat["second"]) if hero]
    if key == "log.invoked":
        return skill_sayings(heroes, args["skill"])
    if key in _CARD_EVENTS:
        return skill_sayings(heroes, args["via"])
    # A hidden hero is turned up only after its death has been told.
    if key in ("log.died", "log.unveiled") and heroes and not (seat["alive"] or seat["veiled"]):
        return sayings("hero", heroes[0])
    if key == "log.turn_began" and args["round"] == 1:
        # Many locked skills are never announced, so their lines serve as an entrance.
        locked = [one for one in seat["skills"] if catalogue().get(f"skill.{one}.kind") == "locked"]
        return [line for skill in locked for line in skill_sayings(heroes, skill)]
    return ()

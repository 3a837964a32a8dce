"""What a bot might remark on an event.

It is worked out here, from what a spectator sees too. The bot that plays the seat has no part in
it, so a remark can neither give a hand away nor change a game, and every viewer reads the same one.
"""

from typing import NamedTuple
from zlib import crc32

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.sound.score import is_rescue
from shaguan.tui.words import catalogue

CHANCES = {
    "rescued": 60,
    "rescued_self": 35,
    "slew": 35,
    "heavy_blow": 40,
    "last_hp": 25,
    "picked_on": 25,
    "hurt": 6,
    "robbed": 12,
    "foiled": 20,
    "jailed": 25,
    "bomb_passed": 15,
    "empty_handed": 12,
    "rich": 25,
    "reshuffled": 60,
}
"""Percent, for each occasion."""
_TURNS_OF_QUIET = 3
_MANY_CARDS = 4


class Remark(NamedTuple):
    seat: int
    said: Phrase


class TableTalk:
    def __init__(self, table: TableView) -> None:
        self._table = table
        self._quiet_turns = 0
        self._last_user = 0
        """Of a card."""
        self._last_foe: dict[int, int] = {}

    def remark_on(self, event: Phrase) -> Remark | None:
        """Whoever sits there: the caller keeps it from the mouths of people."""
        occasion, seat = self._occasion(event)
        self._note(event)
        if not occasion or self._quiet_turns or not self._table.seat(seat)["alive"]:
            return None
        shape = self._table.shape
        roll = crc32(f"{occasion} {seat} {shape['round']} {shape['turn']} {shape['pile']}".encode())
        wording, percent = divmod(roll, 100)
        if percent >= CHANCES[occasion]:
            return None
        self._quiet_turns = _TURNS_OF_QUIET
        return Remark(seat, phrase(f"table_talk.{occasion}", wording=wording))

    def _note(self, event: Phrase) -> None:
        key, args = event
        if key == "log.turn_began":
            self._quiet_turns = max(self._quiet_turns - 1, 0)
        elif key == "log.used":
            self._last_user = args["seat"]
        elif key == "log.hurt":
            self._last_foe[args["seat"]] = args["source"]

    def _occasion(self, event: Phrase) -> tuple[str, int]:
        """With the seat that would speak."""
        key, args = event
        seat, turn = args.get("seat", 0), self._table.shape["turn"]
        match key:
            case "log.healed" if is_rescue(event):
                return self._rescue(seat), seat
            case "log.died" if args["source"] not in (0, seat):
                return "slew", args["source"]
            case "log.hurt" if args["hp"] > 0:
                return self._injury(seat, args["source"], args["amount"], args["hp"]), seat
            case "log.took" | "log.stripped" if args["area"] != "delayed":
                return "robbed" * (args["target"] != seat), args["target"]
            case "log.countered" if args["cancels"] and self._is_foiled(seat, args["against"]):
                return "foiled", turn
            case "log.judged" if args["reason"] == "prison" and not args["good"]:
                return "jailed", seat
            case "log.judged" if args["reason"] == "bomb" and args["good"]:
                return "bomb_passed", seat
            case "log.turn_began" if not self._table.seat(seat)["cards"]:
                return "empty_handed", seat
            case "log.drew" if args["number"] >= _MANY_CARDS and not self._table.shape["dealing"]:
                return "rich", seat
            case "log.reshuffled":
                return "reshuffled", turn
        return "", 0

    def _rescue(self, seat: int) -> str:
        """Thanks are due only for a Medicine that someone else has just used."""
        on_table = [label.partition(" ")[0] for label in self._table.shape["table"]]
        return "rescued" if self._last_user != seat and "medicine" in on_table else "rescued_self"

    def _injury(self, seat: int, source: int, amount: int, hp: int) -> str:
        if amount > 1:
            return "heavy_blow"
        if hp == 1:
            return "last_hp"
        is_again = source not in (0, seat) and self._last_foe.get(seat) == source
        return "picked_on" if is_again else "hurt"

    def _is_foiled(self, by: int, trick: str) -> bool:
        """A delayed trick is nullified in its victim's turn, who has no cause to grumble."""
        is_delayed = catalogue().get(f"card.{trick}.type") == "delayed_trick"
        return by != self._table.shape["turn"] == self._last_user and not is_delayed

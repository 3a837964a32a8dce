"""Moving about the table, and picking what the cursor is on."""

import time

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Pick
from shaguan.tui.screens.decision import DECLINE, DONE, Decision
from shaguan.tui.screens.hero_kill.spots import Spots, Zone
from shaguan.tui.screens.page import step

_HURRY_SECONDS = 1.0

Place = tuple[Zone, int]


class Cursor:
    def __init__(self) -> None:
        self.zone, self.index = Zone.HAND, 0
        self.shown = False
        """It hides between questions until a key moves it."""
        self.columns: dict[Zone, int] = {}
        """How many cards or seats were last painted in a row."""

    def at(self, zone: Zone) -> int | None:
        return self.index if self.shown and zone is self.zone else None

    def pick(self, spots: Spots) -> Pick | None:
        picks = spots.picks(self.zone)
        return picks[self.index] if self.shown and self.index < len(picks) else None

    def keep_within(self, spots: Spots) -> None:
        if not spots.picks(self.zone):
            self.zone = Zone.BUTTONS if spots.buttons else Zone.SEATS
            self.index = 0
        self.index = min(self.index, len(spots.picks(self.zone)) - 1)

    def go_to(self, spots: Spots, wanted: Pick | None) -> bool:
        for zone in Zone:
            if wanted and wanted in (picks := spots.picks(zone)):
                self.zone, self.index, self.shown = zone, picks.index(wanted), True
                return True
        return False

    def move(self, spots: Spots, decision: Decision | None, key: str) -> None:
        was_shown, self.shown = self.shown, True
        self.keep_within(spots)
        count = len(spots.picks(self.zone))
        if key in ("left", "right"):
            self.index = step(self.index, key, count) if was_shown else self.index
            return
        by = 1 if key == "down" else -1
        columns = self.columns.get(self.zone, count) or count
        if 0 <= self.index // columns + by <= (count - 1) // columns:
            self.index = min(self.index + by * columns, count - 1)
            return
        zones = [zone for zone in Zone if spots.picks(zone)]
        self.zone, self.index = zones[step(zones.index(self.zone), key, len(zones))], 0
        if key == "up" and self.columns.get(self.zone) == 1:
            self.index = len(spots.picks(self.zone)) - 1
        if decision:
            self._rest_on([place for place in _allowed(spots, decision) if place[0] is self.zone])

    def settle(self, spots: Spots, decision: Decision) -> None:
        """Puts the cursor where Enter does the likeliest thing."""
        if decision.undone in decision.entries and self.go_to(spots, decision.undone):
            return
        allowed = _allowed(spots, decision)
        if decision.count:
            last = decision.menu.picks[-1]
            self.go_to(spots, last)
            if decision.count < decision.menu.least and last.kind == "seat":
                self._rest_on(allowed)
            elif decision.count < decision.menu.least:
                self.next_allowed(spots, decision)
        elif decision.question.form == "play" and not decision.menu.picks:
            cards = [place for place in allowed if place[0] is Zone.HAND]
            self._rest_on(cards or allowed[-1:])
        elif _is_about_own_trick(decision, spots.seats[-1]):
            self._rest_on(allowed[-1:])
        else:
            self._rest_on(allowed)

    def next_allowed(self, spots: Spots, decision: Decision) -> None:
        allowed = _allowed(spots, decision)
        after = [one for one in allowed if one[0] is self.zone and one[1] > self.index]
        elsewhere = [one for one in allowed if one[0] is not self.zone]
        in_mid_pick = 0 < decision.count < decision.menu.least
        self._rest_on(after or (allowed if in_mid_pick else elsewhere or allowed))

    def _rest_on(self, places: list[Place]) -> None:
        if places:
            (self.zone, self.index), self.shown = places[0], True

    def confirm(self, spots: Spots, decision: Decision, *, toggle: bool = False) -> Phrase | None:
        """Enter, or with `toggle` a key that unpicks what is picked. Returns why not, if not."""
        pick = self.pick(spots)
        entry = decision.entries.get(pick) if pick else None
        if pick is None or entry is None:
            self.settle(spots, decision)
        elif entry.via:
            decision.take(Pick("option", entry.via), pick)
        elif entry.why_not:
            return entry.why_not
        elif not entry.picked:
            decision.take(pick)
        elif decision.allows(DONE) and not toggle:
            decision.take(DONE)
        else:
            decision.take_back(pick)
        return None

    def choose_numbered(
        self, spots: Spots, decision: Decision | None, number: int
    ) -> Phrase | None:
        """A digit picks at once, unless that would send the answer: then it takes two presses."""
        if decision is None or decision.picking("seat"):
            wanted: Pick | None = Pick("seat", str(number))
        else:
            zone = (
                Zone.BUTTONS
                if not decision.picking("item")
                else Zone.TRAY
                if spots.tray
                else Zone.HAND
            )
            wanted = next(iter(spots.picks(zone)[number - 1 :]), None)
        again = wanted == self.pick(spots)
        entry = decision.entries.get(wanted) if decision and wanted else None
        if self.go_to(spots, wanted) and decision and entry and (again or not entry.final):
            return self.confirm(spots, decision, toggle=True)
        return None

    def back(self, spots: Spots, decision: Decision) -> Phrase | None:
        """Esc. Stepping back once too often must not end a turn, so that takes a second press."""
        in_a_hurry = time.monotonic() < decision.undone_at + _HURRY_SECONDS
        if decision.menu.picks:
            decision.take_back()
        elif not decision.allows(DECLINE):
            return Phrase("why.must_answer", {})
        elif decision.question.form == "play" and (self.pick(spots) != DECLINE or in_a_hurry):
            self.go_to(spots, DECLINE)
            return Phrase("game.really_end", {})
        else:
            decision.take(DECLINE)
        return None


def _is_about_own_trick(decision: Decision, me: int) -> bool:
    """One Enter too many must not Nullify the card that was just used."""
    prompt = decision.prompt
    by = {"ask.nullify": "source", "ask.counter": "seat"}.get(prompt.key)
    return by is not None and prompt.args[by] == me


def _allowed(spots: Spots, decision: Decision) -> list[Place]:
    zones = (Zone.TRAY, Zone.HAND, Zone.SEATS, Zone.BUTTONS)
    return [
        (zone, index)
        for zone in zones
        for index, pick in enumerate(spots.picks(zone))
        if decision.allows(pick)
    ]

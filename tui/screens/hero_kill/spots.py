"""Everything on the table that the cursor can rest on, in four zones from top to bottom."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

from shaguan.core.engine.picks import Pick
from shaguan.tui.panes.cards import CardSpot, spot_of
from shaguan.tui.panes.lore import hero_name, ids_of
from shaguan.tui.screens.decision import Decision
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.words import Words

_RANKS = "A234567891JQK"


class Zone(IntEnum):
    SEATS = 0
    TRAY = 1
    """Cards to pick that are not the player's own."""
    BUTTONS = 2
    HAND = 3


class ButtonSpot(NamedTuple):
    label: str
    pick: Pick | None = None
    skill: str = ""
    hero: str = ""


class Spots:
    def __init__(
        self,
        table: TableView,
        decision: Decision | None,
        words: Words,
        sort: str,
        listed: bool = False,
    ) -> None:
        self._decision = decision
        me, *others = table.around
        self.seats = [*(others if listed else others[::-1]), me]
        """Left to right or top to bottom as they are seen, and then the player's own."""
        self.tray: list[CardSpot] = []
        self.hand = [spot_of(label) for label in table.shape["hand"]]
        if not table.shape["me"]:
            self.hand, sort = [CardSpot("")] * table.mine["cards"], ""
        if decision:
            self._place_items(decision, table.shape["me"])
        if sort in _ORDERS:
            self.hand.sort(key=lambda spot: (spot.area, _ORDERS[sort](spot)))
        self.buttons = self._buttons(table, words)

    def picks(self, zone: Zone) -> list[Pick | None]:
        if zone is Zone.SEATS:
            return [Pick("seat", str(seat)) for seat in self.seats]
        if zone is Zone.BUTTONS:
            return [button.pick for button in self.buttons]
        return [spot.pick for spot in self.cards(zone)]

    def cards(self, zone: Zone) -> list[CardSpot]:
        return self.tray if zone is Zone.TRAY else self.hand if zone is Zone.HAND else []

    def _place_items(self, decision: Decision, me: int) -> None:
        own: list[CardSpot] = []
        items = decision.question.items
        # Cards from all over the table are laid out together, each with the seat that has it.
        apart = any(item.get("seat") != me or item["area"] in ("pile", "delayed") for item in items)
        several = len({item.get("seat") for item in items}) > 1
        for place, item in enumerate(items):
            spot = self._item_spot(decision, place, item)
            if apart:
                self.tray.append(spot._replace(holder=item.get("seat", 0) * several))
            elif not (spot.area and spot.barred):
                own.append(spot)
        self.hand = own or self.hand

    def _item_spot(self, decision: Decision, place: int, item: dict[str, Any]) -> CardSpot:
        pick, label = Pick("item", str(place)), item.get("card", "")
        picked = pick in decision.menu.picks
        area = "" if item.get("area", "hand") == "hand" else item["area"]
        kind = item.get("as") or label.partition(" ")[0]
        usable = picked or decision.allows(pick) or decision.via(pick)
        return CardSpot(label, kind, area, pick, not usable, picked)

    def _buttons(self, table: TableView, words: Words) -> list[ButtonSpot]:
        decision = self._decision
        if decision is None:
            skills = table.mine["skills"] if table.mine["alive"] else []
            held = [ButtonSpot(hero_name(words, one), hero=one) for one in table.mine["held"]]
            return [ButtonSpot(words.name("skill", skill), skill=skill) for skill in skills] + held
        return [
            _button(words, decision, pick)
            for pick in decision.entries
            if pick.kind not in ("item", "seat")
        ]


def _button(words: Words, decision: Decision, pick: Pick) -> ButtonSpot:
    if pick.kind == "decline":
        ends_turn = decision.question.form == "play"
        return ButtonSpot(words.text("button.end" if ends_turn else "button.no"), pick)
    if pick.kind == "done":
        return ButtonSpot(words.text("button.done"), pick)
    if pick.kind == "choice" and words.has(f"hero.{pick.value}.name"):
        return ButtonSpot(hero_name(words, pick.value), pick, hero=pick.value)
    for kind in ("skill", "card"):
        if words.has(f"{kind}.{pick.value}.name"):
            return ButtonSpot(words.name(kind, pick.value), pick, pick.value)
    return ButtonSpot(words.name(pick.kind, pick.value), pick)


def _by_kind(spot: CardSpot) -> tuple[int, ...]:
    kinds = ids_of("card")
    return kinds.index(spot.kind) if spot.kind in kinds else len(kinds), *_by_suit(spot)


def _by_suit(spot: CardSpot) -> tuple[int, ...]:
    corner = spot.label.partition(" ")[2]
    return "SCHD".index(corner[0]), _RANKS.index(corner[1])


_ORDERS: dict[str, Callable[[CardSpot], tuple[int, ...]]] = {
    "kind": _by_kind,
    "suit": _by_suit,
    "rank": lambda spot: _by_suit(spot)[::-1],
}

"""Ratings as they are stored, one file a mode. Bots and screens read them; no rules are needed."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from shaguan.core.files import BadFileError, Fields, bad, quote, read_toml, shipped, shipped_in

FORMAT = 1
OVERALL = "all"
"""In place of a role: all of a hero's games."""
SHIPPED = "hero_kill/ratings"
_MOST_GAMES = 10**12


class Rating(NamedTuple):
    hero: str
    role: str
    games: int
    wins: int
    baseline: float
    """How often the same seats are won without this hero."""
    low: float
    high: float
    """The 95% interval of `edge`."""

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def edge(self) -> float:
        return self.rate - self.baseline


@dataclass(frozen=True)
class Sheet:
    """What one run of the lab found."""

    mode: str
    players: int
    bots: tuple[str, ...]
    games: int
    ratings: Sequence[Rating]
    own: bool = False
    """It was made on this machine, and did not ship."""

    @cached_property
    def by_hero(self) -> dict[str, dict[str, Rating]]:
        found: dict[str, dict[str, Rating]] = {}
        for rating in self.ratings:
            found.setdefault(rating.hero, {})[rating.role] = rating
        return found

    @cached_property
    def usual(self) -> dict[str, float]:
        """How often each role wins without the heroes rated, in the order that roles are listed."""
        fullest = max(self.by_hero.values(), key=len, default={})
        found = dict.fromkeys(fullest, 0.0) | {one.role: one.baseline for one in self.ratings}
        return {role: rate for role, rate in found.items() if role != OVERALL}

    def ranked(self, role: str = OVERALL) -> list[Rating]:
        found = (rating for rating in self.ratings if rating.role == role)
        return sorted(found, key=lambda rating: (-rating.edge, rating.hero))


def as_toml(sheet: Sheet) -> str:
    head = {"format": FORMAT, "mode": sheet.mode, "players": sheet.players}
    head |= {"bots": sheet.bots, "games": sheet.games}
    lines = [
        "# Written by the lab. A row is: hero, role, games, wins, baseline, and the 95% interval",
        "# of the win rate less the baseline.",
        *(f"{key} = {json.dumps(value)}" for key, value in head.items()),
        "ratings = [",
    ]
    for rating in sorted(sheet.ratings, key=lambda one: one.hero):
        row = [*rating[:4], *(round(float(share), 4) for share in rating[4:])]
        lines.append(f"  {json.dumps(row, ensure_ascii=False)},")
    return "\n".join([*lines, "]", ""])


def from_toml(table: Mapping[str, Any], own: bool = False) -> Sheet:
    fields = Fields(table, "")
    for key in ("format", "mode", "players", "bots", "games", "ratings"):
        fields.require(key)
    fields.number("format", FORMAT, FORMAT, FORMAT)
    return Sheet(
        fields.text("mode"),
        fields.number("players", 0, 1, 99),
        tuple(fields.texts("bots", 2)),
        fields.number("games", 0, 1, _MOST_GAMES),
        [_rating(row) for row in fields.several("ratings", 100_000)],
        own,
    )


def _rating(row: Any) -> Rating:
    match row:
        case [str(), str(), int(games), int(wins), float(baseline), float(low), float(high)] if (
            games > 0 and 0 <= wins <= games and 0 <= baseline <= 1 and -1 <= low <= high <= 1
        ):
            return Rating(*row)
    raise bad("ratings", "lab.bad_row", value=quote(row))


@cache
def shipped_sheets() -> list[Sheet]:
    """All that bots go by, so that a seed gives the same game on every machine."""
    return _largest_first(from_toml(shipped(name)) for name in shipped_in(SHIPPED))


_kept: list[Sheet] = []


def kept_path(data_dir: Path, mode: str) -> Path:
    return data_dir / "ratings" / f"{mode}.toml"


def load_kept(data_dir: Path) -> dict[Path, BadFileError]:
    """The owner's own runs, in place of any before. Returns the files that could not be read."""
    sheets, errors = [], {}
    for path in sorted(data_dir.glob("ratings/*.toml")):
        try:
            sheets.append(from_toml(read_toml(path), own=True))
        except BadFileError as error:
            errors[path] = error
    _kept[:] = _largest_first(sheets)
    return errors


def shown_sheets() -> list[Sheet]:
    return [*_kept, *shipped_sheets()]


def _largest_first(sheets: Iterable[Sheet]) -> list[Sheet]:
    return sorted(sheets, key=lambda sheet: -sheet.games * sheet.players)

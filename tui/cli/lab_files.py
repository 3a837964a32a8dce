"""The lab's results as JSON and CSV, and writing them without losing anything."""

import csv
import io
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase, refuse
from shaguan.core.lab.ratings import FORMAT, Rating, Sheet
from shaguan.core.lab.run import Run
from shaguan.tui.words import Words

_FIGURES = ("rate", "baseline", "edge", "low", "high")
_COLUMNS = ("mode", "players", "bots", "hero", "name", "versus", "role", "games", "wins", *_FIGURES)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_report(words: Words, run: Run, sheet: Sheet, interrupted: bool) -> dict[str, Any]:
    plan = run.experiment.plan
    hero, versus, *_ = *run.experiment.subjects, None, None
    return {
        "format": FORMAT,
        "mode": sheet.mode,
        "players": sheet.players,
        "games": sheet.games,
        "seed": plan.seed,
        "bots": list(sheet.bots),
        "options": dict(plan.values),
        "hero": hero,
        "versus": versus,
        "planned": run.planned,
        "errors": run.errors,
        "interrupted": interrupted,
        "note": words.text("lab.for_bots"),
        "baselines": {role: round(rate, 4) for role, rate in sheet.usual.items()},
        "ratings": [_row(words, rating) for rating in sheet.ratings],
    }


def _row(words: Words, rating: Rating) -> dict[str, Any]:
    return {
        "hero": rating.hero,
        "name": words.name("hero", rating.hero),
        "role": rating.role,
        "games": rating.games,
        "wins": rating.wins,
        **{figure: round(getattr(rating, figure), 4) + 0.0 for figure in _FIGURES},
    }


def as_csv(report: dict[str, Any]) -> str:
    """It starts with a byte-order mark, without which a spreadsheet misreads Chinese."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for rating in report["ratings"]:
        row = report | rating | {"bots": "/".join(report["bots"])}
        writer.writerow(_inert(row[column]) for column in _COLUMNS)
    return "\ufeff" + text.getvalue()


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


class Target:
    """A file that is tried before the games are played, and left as it was until they end."""

    def __init__(self, path: Path, replace: bool, make_folder: bool = False) -> None:
        self.path, self._replace = path, replace
        try:
            if make_folder:
                path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir() or (replace and path.exists()):
                path.open("ab").close()
            else:
                path.open("xb").close()
                path.unlink()
        except OSError as error:
            if isinstance(error, FileExistsError) and not replace:
                raise refuse("lab.exists", file=str(path)) from None
            raise refuse("lab.unwritable", file=str(path), cause=error.strerror) from None

    def write(self, text: str) -> Phrase | None:
        """If that has become impossible, says why, and where the text was put instead."""
        try:
            with self.path.open("wb" if self._replace else "xb") as file:
                file.write(text.encode())
        except OSError as error:
            spare = _put_aside(text, self.path.suffix)
            return phrase("lab.unwritable", file=str(self.path), cause=error.strerror, spare=spare)
        return None


def _put_aside(text: str, suffix: str) -> str:
    with suppress(OSError):
        with tempfile.NamedTemporaryFile(suffix=suffix, prefix="shaguan-", delete=False) as file:
            file.write(text.encode())
        return file.name
    return ""


def refuse_twins(targets: Sequence[Target]) -> None:
    places = [target.path.resolve() for target in targets]
    for target, place in zip(targets, places, strict=True):
        if places.count(place) > 1:
            raise refuse("lab.same_file", file=str(target.path))

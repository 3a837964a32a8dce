"""The parts that the record's pages are written in."""

from datetime import datetime

from shaguan.core.records.shapes import PastGame
from shaguan.net.protocol import OWN_HERO
from shaguan.tui.words import Line, Span, Words

RESULT_INKS = {"won": "gain", "lost": "loss", "drawn": "soft", "left": "warn"}


def subject(words: Words, heading: str, key: str) -> Line:
    """A mode, a role or a hero. Where there are no roles, a side may be a faction."""
    if not key:
        return []
    if heading == "role":
        if words.has(f"role.{key}"):
            return words.line("ui.named_role", role=key)
        return [Span(words.name("faction", key), key)]
    name = words.name(heading, key).removeprefix(OWN_HERO)
    return [Span(name, "hero" if heading == "hero" else "")]


def outcome(words: Words, game: PastGame) -> Span:
    result = "left" if game.left else game.result
    return Span(words.name("records.result", result), RESULT_INKS.get(result, ""))


def bar(part: int, whole: int, cells: int, ink: str = "gain") -> Line:
    full = max(round(cells * part / whole), part > 0) if whole else 0
    return [Span("━" * full, ink), Span("─" * (cells - full), "border")]


def share(part: int, whole: int) -> Span:
    return Span(f"{part / whole if whole else 0:.0%}", "bright")


def when(seconds: int, form: str = "%Y-%m-%d") -> str:
    """By the clock of the machine that draws the screen."""
    return datetime.fromtimestamp(seconds).strftime(form)

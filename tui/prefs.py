"""What one player has chosen about their screen, and the file that keeps it on their machine."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from shaguan.core.files import Fields, bad, read_toml
from shaguan.tui.words import LANGUAGES

FORMAT = 1
FILE_NAME = "settings.toml"
CHOICES: Mapping[str, Sequence[str]] = {
    "language": LANGUAGES,
    "symbols": ("full", "plain"),
    "colours": ("256", "16", "none"),
    "sort": ("held", "kind", "suit", "rank"),
}


@dataclass
class Prefs:
    defaults: dict[str, str] = field(default_factory=dict)
    """What suits this terminal."""
    chosen: dict[str, str] = field(default_factory=dict)
    """What the player has picked, here or on an earlier visit."""
    flags: dict[str, str] = field(default_factory=dict)
    """What the command line asks for, this time only."""
    path: Path | None = None

    def __getitem__(self, name: str) -> str:
        return (
            self.flags.get(name)
            or self.chosen.get(name)
            or self.defaults.get(name)
            or CHOICES[name][0]
        )

    @property
    def language(self) -> str:
        return self["language"]

    def absorb(self, kept: Mapping[str, Any]) -> None:
        """The settings of an account, which another client or release may have written."""
        self.chosen |= {
            name: value for name, value in kept.items() if value in CHOICES.get(name, ())
        }

    def cycle(self, name: str) -> None:
        values = CHOICES[name]
        self.chosen[name] = values[(values.index(self[name]) + 1) % len(values)]
        self.flags.pop(name, None)
        if self.path:
            self._save(self.path)

    def _save(self, path: Path) -> None:
        lines = [f"{name} = {json.dumps(value)}\n" for name, value in self.chosen.items()]
        # A folder that cannot be written is no reason to interrupt a game.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".new")
            draft.write_text(f"format = {FORMAT}\n{''.join(lines)}", "utf-8")
            draft.replace(path)


def read_prefs(path: Path) -> Prefs:
    """Raises BadFileError."""
    given = Fields(read_toml(path) if path.exists() else {}, "")
    if given.number("format", FORMAT, 1, 2**31) > FORMAT:
        raise bad("format", "bad.newer_format")
    given.allow(("format", *CHOICES))
    if type(given.values.get("colours")) is int:
        given.values["colours"] = str(given.values["colours"])
    chosen = {name: given.name(name, "value", CHOICES[name]) for name in CHOICES if name in given}
    return Prefs(chosen=chosen, path=path)


def suited_to(term: str, language: str) -> dict[str, str]:
    """SSH tells only TERM, and most terminals that say plain `xterm` have 256 colours."""
    colours = "256"
    if term in ("", "dumb") or term.startswith("vt") or term.endswith(("-mono", "-m")):
        colours = "none"
    elif term.startswith(("linux", "ansi", "cons", "cygwin")) or "16color" in term:
        colours = "16"
    return {
        "language": language,
        "colours": colours,
        "symbols": "full" if colours == "256" else "plain",
    }

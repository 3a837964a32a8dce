"""What one player has chosen about their screen, and the file that keeps it on their machine."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from shaguan.core.files import Fields, bad, read_toml
from shaguan.tui.keymap import Keymap, read_keymap
from shaguan.tui.palette import THEMES
from shaguan.tui.words import LANGUAGES

FORMAT = 1
FILE_NAME = "settings.toml"
CHOICES: Mapping[str, Sequence[str]] = {
    "language": LANGUAGES,
    "symbols": ("full", "plain"),
    "colours": ("256", "true", "16", "none"),
    "theme": THEMES,
    "motion": ("on", "off"),
    "mouse": ("off", "on"),
    "voices": ("shown", "spoken", "off"),
    "table_talk": ("on", "off"),
    "sound": ("off", "on"),
    "death_sound": ("gong", "lament"),
    "window_title": ("on", "off"),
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
    keymap: Keymap = field(default_factory=Keymap)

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
        self.keymap = read_keymap(kept.get("keys")) or self.keymap

    @property
    def kept(self) -> dict[str, str]:
        changes = self.keymap.changes
        return self.chosen | ({"keys": changes} if changes else {})

    def cycle(self, name: str) -> None:
        values = CHOICES[name]
        self.chosen[name] = values[(values.index(self[name]) + 1) % len(values)]
        self.flags.pop(name, None)
        self._save()

    def rebind(self, keymap: Keymap) -> None:
        self.keymap = keymap
        self._save()

    def _save(self) -> None:
        if (path := self.path) is None:
            return
        lines = [f"{name} = {json.dumps(value)}\n" for name, value in self.kept.items()]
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
    given.allow(("format", "keys", *CHOICES))
    for name, value in given.values.items():
        if name in CHOICES and type(value) in (int, bool):
            switch = type(value) is bool and "off" in CHOICES[name]
            given.values[name] = ("off", "on")[value] if switch else str(value)
    chosen = {name: given.name(name, "value", CHOICES[name]) for name in CHOICES if name in given}
    keymap = read_keymap(given.text("keys"))
    if keymap is None:
        raise bad("keys", "bad.keymap")
    return Prefs(chosen=chosen, path=path, keymap=keymap)


def suited_to(term: str, language: str, colorterm: str = "") -> dict[str, str]:
    """SSH tells only TERM, and most terminals that say plain `xterm` have 256 colours."""
    colours = "256"
    if term in ("", "dumb") or term.startswith("vt") or term.endswith(("-mono", "-m")):
        colours = "none"
    elif term.startswith(("linux", "ansi", "cons", "cygwin")) or "16color" in term:
        colours = "16"
    elif colorterm in ("truecolor", "24bit") or term.endswith(("-direct", "-kitty", "-ghostty")):
        colours = "true"
    return {
        "language": language,
        "colours": colours,
        "symbols": "full" if colours in ("256", "true") else "plain",
    }

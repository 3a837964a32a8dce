"""Writes docs/modes.md from what the modes declare: `python tests/support/manual.py`."""

from pathlib import Path

from shaguan.core.engine.settings import spell
from shaguan.core.modes import all_modes
from shaguan.tui.words import Words

PAGE = Path(__file__).parents[2] / "docs" / "modes.md"
_WORDS = Words("en")
_COMMON = {"hero_choices", "free_hero", "reshuffles", "clock", "packs", "decks", "banned", "record"}
_HEAD = """# The modes of Hero Kill

Pick one under "More modes" in the menu or in a room's settings, or name it: `shaguan play zombie`,
`ssh -t NAME@HOST play hulao`, `shaguan sim --mode triangle`. In a game, `?` opens on your own goal.

Each also takes the [common options](playing.md#room-options), except those that it settles itself.
`dual`, `hidden` and `nations` are the identity game with that switch on; a switch that a mode does
not list is refused. [Figures](figures.md#modes) has each side's win rate between bots.

This page is written by `python tests/support/manual.py`, from `data/hero_kill/modes/`.
"""


def _values(setting):
    allowed = setting.allowed
    if isinstance(allowed, range) or (len(allowed) > 4 and str(allowed[0]).isdigit()):
        return f"{allowed[0]} to {allowed[-1]}"
    return "several of " * setting.several + ", ".join(f"`{spell(one)}`" for one in allowed)


def _row(setting):
    default = ", ".join(setting.default) if setting.several else spell(setting.default)
    about = _WORDS.text(f"setting.{setting.id}.brief")
    return f"| `{setting.id}` | {_values(setting)} | {f'`{default}`' * bool(default)} | {about} |"


def _entry(mode):
    key, (players, *settings) = f"mode.{mode.id}", mode.settings()
    sizes = players.allowed
    seats = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
    lines = [f"## {_WORDS.text(f'{key}.name')} ({Words('zh').text(f'{key}.name')})", ""]
    lines += [f"`{mode.id}`, for {seats} players. {_WORDS.text(f'{key}.brief')}", ""]
    lines += [*(text + "\n" for text in _WORDS.text(f"{key}.text").splitlines())]
    notes = [f"- {note}" for note in _WORDS.notes(f"{key}.notes")]
    lines += [*notes, ""] * bool(notes)
    is_dual = any(one.id == "dual" and True in one.allowed for one in settings)
    own = [one for one in settings if one.id not in _COMMON and len(one.allowed) > 1]
    rows = [_row(one) for one in own if is_dual or one.needs != "dual"]
    head = ["| Option | Values | Default | |", "| --- | --- | --- | --- |"]
    return "\n".join([*lines, *[*head, *rows, ""] * bool(rows)])


def page():
    modes = [mode for mode in all_modes().values() if mode.game == "hero_kill"]
    return "\n".join([_HEAD, *map(_entry, modes)])


if __name__ == "__main__":
    PAGE.write_text(page())

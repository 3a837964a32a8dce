"""What there is to read about a mode, and the list to pick one from."""

from collections.abc import Callable, Sequence
from functools import partial

from shaguan.tui.panes.browser import Browser, Leaf
from shaguan.tui.panes.lore import BLANK, note_lines
from shaguan.tui.words import Line, Span, Words


def mode_lines(words: Words, mode: str) -> list[Line]:
    key = f"mode.{mode}"
    lines = [[Span(words.name("mode", mode), "title")]]
    lines += [[Span(words.text(f"{key}.brief"), "gold")]] * words.has(f"{key}.brief")
    for text in words.text(f"{key}.text").splitlines() if words.has(f"{key}.text") else ():
        lines += [BLANK, [Span(text)]]
    notes = note_lines(words, f"{key}.notes")
    return [*lines, *[BLANK] * bool(notes), *notes]


class ModePicker(Browser):
    def __init__(
        self,
        words: Callable[[], Words],
        modes: Sequence[str],
        take: Callable[[str], None],
        start: int = 0,
    ) -> None:
        def leaf(mode: str) -> Leaf:
            label = [Span(words().name("mode", mode), "bright")]
            action = ("confirm", partial(take, mode))
            return Leaf(label, partial(mode_lines, words(), mode), {"enter": action})

        super().__init__("setting.mode.name", lambda: [*map(leaf, modes)], start)

    def press(self, key: str) -> bool:
        return super().press(key) and key not in ("enter", " ")

"""A room's banned heroes, found by the gallery's search."""

from collections.abc import Callable, Sequence
from functools import partial

from shaguan.tui.screens.gallery.finder import Action, Finder
from shaguan.tui.screens.gallery.index import Item, index
from shaguan.tui.screens.gallery.stack import Stack
from shaguan.tui.words import Span


def ban_list(
    allowed: Sequence[str], banned: Callable[[], list[str]], toggle: Callable[[str], None] | None
) -> Stack:
    """Without `toggle` it can only be read."""

    def action(item: Item) -> Action | None:
        hint = "unban" if item.id in banned() else "ban"
        return Action(hint, partial(toggle, item.id)) if toggle else None

    stack, heroes = Stack(), index().heroes_among(allowed)
    shelves = {"heroes": lambda: heroes, "banned": lambda: index().heroes_among(banned())}
    finder = Finder(stack, "setting.banned.name", shelves, action)
    finder.mark = lambda item: [Span("✗ " if item.id in banned() else "  ", "loss")]
    stack.open(finder)
    return stack

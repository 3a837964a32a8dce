"""The panel in which a player gives commands other keys."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import phrase
from shaguan.tui.keymap import BINDABLE, Keymap
from shaguan.tui.panes.browser import Leaf
from shaguan.tui.panes.entry import Entry
from shaguan.tui.words import Span

if TYPE_CHECKING:
    from shaguan.tui.screens.page import Page


def key_leaves(page: Page) -> list[Leaf]:
    client, words = page.client, page.words

    def bind(usual: str, key: str) -> None:
        if key.lower() in BINDABLE:
            client.rebind(client.prefs.keymap.rebound(usual, key.lower()))
        else:
            client.show_toast(phrase("rebind.how", keys=" ".join(BINDABLE[26:])))

    def ask(usual: str) -> None:
        page.entry = Entry("rebind.ask", 1, partial(bind, usual))

    def leaf(usual: str) -> Leaf:
        name = words.text(f"rebind.{usual}")
        body = [
            [Span(name, "title")],
            words.line("rebind.usual", usual=usual),
            [],
            words.line("rebind.how", keys=" ".join(BINDABLE[26:])),
        ]
        actions = {"enter": ("change_it", partial(ask, usual))}
        return Leaf([Span(usual, "key"), Span(f"  {name}")], lambda: body, actions)

    reset = Leaf(
        [Span(words.text("rebind.reset"))],
        lambda: [words.line("rebind.reset")],
        {"enter": ("confirm", partial(client.rebind, Keymap()))},
    )
    return [*(leaf(usual) for usual in BINDABLE if words.has(f"rebind.{usual}")), reset]

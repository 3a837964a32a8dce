"""Two panels that open over any page: one's own account and settings, and the other people."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from shaguan.net import protocol as p
from shaguan.tui.panes.browser import Browser, Leaf
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lore import BLANK
from shaguan.tui.prefs import CHOICES
from shaguan.tui.screens.rebinding import key_leaves
from shaguan.tui.screens.sound_settings import sound_leaves
from shaguan.tui.words import Line, Span

if TYPE_CHECKING:
    from shaguan.tui.screens.page import Page

LONGEST_NAME, LONGEST_SECRET = 32, 128


def own_leaves(page: Page) -> list[Leaf]:
    client, words = page.client, page.words

    def leaf(name: str, act: Callable[[], None], *facts: Line, value: str = "") -> Leaf:
        label = [Span(words.text(f"own.{name}.name"))]
        body = [*facts, *[BLANK] * bool(facts), words.line(f"own.{name}.text")]
        return Leaf(label, lambda: body, {"enter": ("change_it", act)}, value=value)

    def ask(
        label: str, limit: int, message: Callable[[str], p.ToHost], secret: bool = False
    ) -> None:
        page.entry = Entry(label, limit, lambda text: client.send(message(text)), secret=secret)

    looks = [
        leaf(name, partial(client.cycle, name), [Span(value, "title")], value=value)
        for name in CHOICES
        if words.has(f"own.{name}.name")
        for value in [words.text(f"pref.{name}_{client.prefs[name]}")]
    ]
    looks += sound_leaves(client)
    keys = Browser("rebind.title", lambda: key_leaves(page))
    looks.append(leaf("bindings", partial(setattr, page, "overlay", keys)))
    if not client.shared:
        return looks
    profile = client.profile
    standing = words.line("own.guest" if profile.code else "own.member", **vars(profile))
    link = words.line("own.link_code" if profile.link_code else "own.keys", **vars(profile))
    return [
        leaf(
            "rename",
            partial(ask, "ui.new_name", LONGEST_NAME, p.Rename),
            [Span(profile.name, "title")],
            standing,
            value=profile.name,
        ),
        leaf(
            "password",
            partial(ask, "ui.new_password", LONGEST_SECRET, p.SetPassword, True),
            words.line("own.has_password", **vars(profile)),
        ),
        leaf("link", partial(client.send, p.AskLinkCode()), link),
        *looks,
    ]


def people_leaves(page: Page) -> list[Leaf]:
    client, words, room = page.client, page.words, page.client.room
    if room:
        places = dict.fromkeys(room.people, "plays") | dict.fromkeys(room.watchers, "watches")
    else:
        places = {one.name: "plays" if one.room else "lobby" for one in client.lobby.people}
    places.pop(client.name, None)

    def leaf(name: str) -> Leaf:
        muted, place = name in client.profile.muted, places.get(name, "elsewhere")
        actions = {
            "enter": ("unmute" if muted else "mute", partial(client.send, p.Mute(name, not muted)))
        }
        if client.owns_room and name in places:
            actions["k"] = ("kick", partial(client.send, p.Kick(name)))
        body = [words.line(f"people.{place}", name=name), words.line("people.muted") * muted]
        label = [Span("✗ " if muted else "  ", "loss"), Span(name, "person")]
        return Leaf(label, lambda: body, actions)

    return [leaf(name) for name in dict.fromkeys([*places, *client.profile.muted])]

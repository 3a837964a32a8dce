"""Two menus that open anywhere: one's own account, and the other people."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from shaguan.net import protocol as p
from shaguan.tui.lines.menu import Blank, Choice, Menu

if TYPE_CHECKING:
    from shaguan.tui.lines.place import Place


def own(place: Place) -> Menu:
    words, dialogue, profile = place.words, place.dialogue, place.client.profile

    def typed(name: str, label: str, change: Callable[[str], p.ToHost]) -> Choice:
        blank = Blank(
            words.text(label),
            lambda text: dialogue.request(change(text), p.Profile),
            secret=change is p.SetPassword,
        )
        return choice(name, partial(dialogue.ask, blank))

    def choice(name: str, act: Callable[[], None]) -> Choice:
        about = [words.text(f"own.{name}.text")]
        return Choice(words.text(f"own.{name}.name"), act, about=lambda: about)

    facts = ["own.guest" if profile.code else "own.member", "own.has_password"]
    facts += ["own.link_code", "own.link.text"] if profile.link_code else ["own.keys"]
    return Menu(
        [profile.name, *(words.say(key, **vars(profile)) for key in facts)],
        [
            typed("rename", "ui.new_name", p.Rename),
            typed("password", "ui.new_password", p.SetPassword),
            choice("link", partial(dialogue.request, p.AskLinkCode(), p.Profile)),
        ],
    )


def people(place: Place) -> Menu:
    client, words, room = place.client, place.words, place.client.room
    if room:
        places = dict.fromkeys(room.people, "plays") | dict.fromkeys(room.watchers, "watches")
    else:
        places = {one.name: "plays" if one.room else "lobby" for one in client.lobby.people}
    places.pop(client.name, None)
    request, choices = place.dialogue.request, []
    for name in dict.fromkeys([*places, *client.profile.muted]):
        muted = name in client.profile.muted
        label = words.say("lines.unmute" if muted else "lines.mute", name=name)
        choices.append(Choice(label, partial(request, p.Mute(name, not muted), p.Profile)))
        if client.owns_room and name in places:
            kick = partial(request, p.Kick(name), p.RoomState)
            choices.append(Choice(words.say("lines.kick", name=name), kick))
    heading = [words.say(f"people.{where}", name=name) for name, where in places.items()]
    return Menu(heading or [words.text("lines.nobody_else")], choices)

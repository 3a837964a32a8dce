"""Talk, in a room or in the lobby."""

from collections.abc import Iterable

from shaguan.core.engine.phrase import refuse
from shaguan.core.spelling import printable
from shaguan.net import protocol as p
from shaguan.net.host.person import Person


def say(speaker: Person, words: p.Say, seat: int, audience: Iterable[Person], longest: int) -> None:
    if len(words.text) > longest:
        raise refuse("host.too_long", limit=longest)
    if not speaker.chatter.take():
        raise refuse("host.too_chatty")
    if text := printable(words.text).strip():
        said = p.Said(speaker.name, seat, text, words.channel)
        for listener in audience:
            if listener.hears(speaker):
                listener.send(said)

"""Talk, in a room or in the lobby."""

from collections.abc import Iterable

from shaguan.core.engine.phrase import refuse
from shaguan.core.spelling import printable
from shaguan.net import protocol as p
from shaguan.net.host.person import Person


def vetted(writer: Person, text: str, longest: int) -> str:
    if len(text) > longest:
        raise refuse("host.too_long", limit=longest)
    if not writer.chatter.take():
        raise refuse("host.too_chatty")
    return printable(text).strip()


def say(speaker: Person, said: p.Said, listeners: Iterable[Person]) -> None:
    for listener in listeners if said.text else ():
        if listener.hears(speaker.id, speaker.name):
            listener.send(said)

"""What someone at a table may ask of its room, and what only its owner may."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import refuse
from shaguan.core.files import quote
from shaguan.core.spelling import to_id
from shaguan.net import protocol as p
from shaguan.net.host import passwords
from shaguan.net.host.careers import career_of
from shaguan.net.host.person import Person
from shaguan.net.host.room import Room
from shaguan.net.host.talk import say, vetted

if TYPE_CHECKING:
    from shaguan.net.host.lobby import Host


def handle(host: Host, room: Room, person: Person, message: p.ToHost) -> None:
    match message:
        case p.Say():
            _say(room, person, message, host.config.limits.chat_length)
        case p.Note() if room.match and person in room.people:
            text = vetted(person, message.text, host.config.limits.chat_length)
            room.match.keep_note(person, message.seat, text)
        case p.LeaveRoom():
            room.leave(person)
        case p.JoinRoom() if person in room.watchers and message.code == room.code:
            person.stir()
            room.join(person, watch=message.watch)
        case p.StepAway():
            room.detach(person, stepped_away=True)
        case p.WishRole() if message.role in ("", *room.setup.mode.roles(room.setup.values)):
            room.wish(person, message.role)
        case (
            p.SetOption() | p.SetRoomPassword() | p.SetPaused() | p.Kick() | p.Appoint() | p.Start()
        ):
            if person is not room.owner:
                raise refuse("host.owner_only", name=room.owner.name if room.owner else "")
            _obey(host, room, person, message)
            room.changed()
        case _ if room.match and person in room.people:
            room.match.handle(person, message)
        case _:
            raise refuse("host.not_now")


def _obey(host: Host, room: Room, owner: Person, message: p.ToHost) -> None:
    match message:
        case p.SetOption() if not room.match or to_id(message.option) == "pace":
            career = partial(career_of, owner)
            room.setup.change({message.option: message.value}, len(room.people), career)
        case p.SetRoomPassword():
            secret = message.password.strip()
            room.setup.password = passwords.quick_hash(secret) if secret else ""
        case p.SetPaused() if room.match:
            room.paused = message.on
        case p.Kick():
            person = host.people.named(message.name)
            if person is None or person.room is not room or person is owner:
                raise refuse("host.no_such_person", name=quote(message.name))
            # Or a stranger could take a game from someone whose link had dropped for a moment.
            if person in room.people[: room.people.index(owner)]:
                raise refuse("host.was_here_first", name=person.name)
            room.kick(person)
        case p.Appoint() if not room.match:
            person = host.people.named(message.name) if message.name else None
            if message.name and person not in room.people:
                raise refuse("host.no_such_person", name=quote(message.name))
            room.appointed = person
        case p.Start() if not room.match:
            room.start()
        case _:
            raise refuse("host.not_now")


def _say(room: Room, person: Person, words: p.Say, longest: int) -> None:
    if room.match:
        room.match.audience.say(person, words, longest)
    elif words.channel:
        raise refuse("host.no_channel")
    else:
        say(person, p.Said(person.name, 0, vetted(person, words.text, longest)), room.present)

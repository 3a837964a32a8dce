"""The replay of a finished game, and who may have it."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import RefusedError, phrase, refuse
from shaguan.core.engine.settings import RECORD
from shaguan.core.files import BadFileError, quote
from shaguan.core.replay.format import seal
from shaguan.core.replay.reading import open_replay
from shaguan.core.replay.scene import scene_of
from shaguan.net import protocol as p
from shaguan.net.host import passwords
from shaguan.net.host.audience import Audience
from shaguan.net.host.journal import Journal
from shaguan.net.host.own_scenes import OwnScenes, tidy_name
from shaguan.net.host.person import Person
from shaguan.net.store.database import Database, StoreError
from shaguan.net.store.replays import KeptReplay, ReplayStore

if TYPE_CHECKING:
    from shaguan.net.host.match import Match
    from shaguan.net.host.room import Room

_ID_LENGTH = 10


async def replay_of(journal: Journal, audience: Audience) -> bytes:
    """Of what people wrote, it holds only what was said to the whole table."""
    said = journal.transcript.said_to_all()
    heading = journal.recorder.heading(journal.mode)._replace(
        names=[(seat, one.person.name) for seat, one in sorted(audience.players.items())],
        talk=[(line.after, line.name, line.seat, line.text) for line in said],
    )
    return await asyncio.to_thread(seal, heading, journal.reels(), journal.recorder.last_frame())


class Replays:
    takes = (p.AskReplay, p.SaveReplayScene)

    def __init__(self, database: Database, megabytes: int, scenes: OwnScenes) -> None:
        self._scenes = scenes
        self._store = ReplayStore(database, megabytes << 20)
        # The limit may have been lowered.
        with suppress(StoreError):
            self._store.prune()

    def label(self, room: Room, match: Match) -> KeptReplay:
        """Its id is empty if it is not to be kept."""
        is_wanted = room.setup.values.get(RECORD.id, True)
        if not (is_wanted and match.replay and self._store.has_room_for(match.replay)):
            return KeptReplay("", (), b"")
        insiders = {*match.audience.former_seats, *(one.id for one in room.watchers)}
        is_public = room.listed and not room.setup.password
        return KeptReplay(
            passwords.new_code(_ID_LENGTH), None if is_public else insiders, match.replay
        )

    def keep(self, replay: KeptReplay) -> None:
        if replay.id:
            self._store.add(replay)

    def fetch(self, typed_id: str, person_id: str) -> bytes:
        """An outsider is not even told that a private room's replay exists."""
        found = self._store.find(passwords.read_code(typed_id))
        if found is None or not (found.insiders is None or person_id in found.insiders):
            raise refuse("ssh.no_replay", id=quote(typed_id.upper()))
        return found.file

    async def handle(self, person: Person, message: p.ToHost) -> None:
        assert isinstance(message, self.takes)
        person.stir()
        file = self.fetch(message.id, person.id)
        if isinstance(message, p.AskReplay):
            person.send(p.ReplayFile(passwords.read_code(message.id), file))
            return
        name = tidy_name(message.name)
        try:
            replay = open_replay(file)
        except BadFileError as error:
            raise RefusedError(error.why) from None
        text = scene_of(replay, message.frame, message.seat, name)
        self._scenes.save(person, p.SceneFile(name, text))
        self._scenes.show(person)
        person.send(p.Notice(phrase("replay.scene_kept", name=name)))

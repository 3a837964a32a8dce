"""Making a replay as a game is played."""

from typing import Any

import msgpack

from shaguan.core.engine.events import Event, Secret, as_phrase
from shaguan.core.engine.game import Game, Mode
from shaguan.core.replay.format import BEAT, Frame, Heading, Reel
from shaguan.core.replay.patches import diff

FRAMES_BETWEEN_WHOLE_VIEWS = 400
"""A jump has to apply at most this many patches."""


class Recorder:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._camera = game.camera()
        self._frames: list[bytes] = []
        self._views: object = None
        self._patches = 0
        self._position = msgpack.packb(None)
        """Packed, it takes a tenth of the memory."""

    def begin(self) -> None:
        """Of a game that is already under way, the events so far go in without their views."""
        self._add(Frame(None, BEAT, self._patch()))
        for event in self._game.events:
            self._add(_frame_of(event, 0, {}))

    def note(self, event: Event) -> None:
        """While the state is just as the event left it."""
        camera = self._camera
        frame = _frame_of(event, round(self._game.beat(event) * BEAT), self._patch())
        position, opens_turn = camera.position(event), camera.opens_turn(event)
        if position or opens_turn:
            frame = frame._replace(
                opens_turn=opens_turn, position=position and self._moved(position)
            )
        self._add(frame)

    def take(self) -> Reel:
        """The frames since the last call."""
        frames, self._frames = self._frames, []
        return Reel(len(frames), b"".join(frames))

    def pending(self) -> list[Reel]:
        """The same, one by one, and they are kept."""
        return [Reel(1, frame) for frame in self._frames]

    def last_frame(self) -> Reel:
        return Reel(1, msgpack.packb([None, BEAT, [self._camera.views()]]))

    def heading(self, mode: Mode) -> Heading:
        outcome = self._game.outcome
        return Heading(mode.game, mode.id, outcome.winners if outcome else [], self._camera.state())

    def _patch(self) -> Any:
        before, self._views = self._views, self._camera.views()
        is_due = not self._patches % FRAMES_BETWEEN_WHOLE_VIEWS
        self._patches += 1
        return diff(None if is_due else before, self._views)

    def _moved(self, position: dict[str, Any]) -> Any:
        before, self._position = self._position, msgpack.packb(position)
        return diff(
            *(msgpack.unpackb(one, strict_map_key=False) for one in (before, self._position))
        )

    def _add(self, frame: Frame) -> None:
        is_plain = frame.audience is None and not frame.opens_turn and frame.position is None
        self._frames.append(msgpack.packb(frame[:3] if is_plain else frame))


def _frame_of(event: Event, beats: int, views: Any) -> Frame:
    if not isinstance(event, Secret):
        return Frame(as_phrase(event), beats, views)
    cover = None if event.cover is None else as_phrase(event.cover)
    return Frame(as_phrase(event.event), beats, views, sorted(event.audience), cover)

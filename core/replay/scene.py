"""A replay's position as a scene. Unlike playing it back, this needs today's rules."""

from shaguan.core.engine.phrase import RefusedError, refuse
from shaguan.core.modes import all_modes
from shaguan.core.replay.replay import Replay
from shaguan.core.scenes.writing import scene_text


def scene_of(replay: Replay, frame: int, seat: int, title: str) -> str:
    """From the start of that frame's turn. Raises RefusedError."""
    try:
        if position := replay.position(frame):
            return scene_text(
                all_modes()[position.get("mode", replay.heading.mode)], position, seat, title
            )
    except RefusedError:
        raise
    except Exception:  # It may name a hero or a card that is not installed, or be anything at all.
        raise refuse("replay.position_unknown") from None
    raise refuse("replay.no_position")

"""The replay file: a first line with its version, then bzip2 around a run of msgpack values.

The first value is the `Heading`, as a map. Each of the others is a `Frame`, as a list.
"""

import bz2
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgpack

FORMAT = 1
MAGIC = b"shaguan replay "
SUFFIX = ".replay"
MOST_BYTES = 2 << 20
MOST_UNPACKED = 6 << 20
MOST_FRAMES = 50_000
LARGEST_PART = 512 << 10
"""In bytes, of the heading or one frame."""
BEAT = 100
"""A frame's beats are whole numbers, of which this many make an ordinary move."""
_BLOCK = 3
"""In 100 KB. One block holds nearly any game, and a larger one only takes memory."""


class Heading(NamedTuple):
    game: str
    mode: str
    winners: Sequence[int]
    state: Mapping[str, Any]
    """At the end, as a scene reports it."""
    names: Sequence[tuple[int, str]] = ()
    """The people, by seat."""
    talk: Sequence[tuple[int, str, int, str]] = ()
    """What was said to the whole table: after how many events, by whom, from which seat."""
    cut: bool = False
    """The game was too long, so its last frame follows a gap."""


class Frame(NamedTuple):
    event: Any
    """A phrase. The first and last frames have none."""
    beats: int
    views: Any
    """A patch to what `Camera.views` gave. One that replaces it all is a place to start from."""
    audience: Sequence[int] | None = None
    """If the event is secret. The others get `cover`, or nothing."""
    cover: Any = None
    opens_turn: bool = False
    position: Any = None
    """A patch to the last checkpoint."""


class Reel(NamedTuple):
    """Some frames in a row, packed."""

    frames: int
    packed: bytes


def seal(heading: Heading, reels: Iterable[Reel], last: Reel) -> bytes:
    """Of a game too long for any reader's limits, it keeps the beginning and the end."""
    while len(msgpack.packb(heading._asdict())) > LARGEST_PART and heading.talk:
        heading = heading._replace(talk=heading.talk[len(heading.talk) // 4 + 1 :])
    room = MOST_UNPACKED - len(msgpack.packb(heading._asdict())) - len(last.packed)
    frames, kept = MOST_FRAMES - last.frames, []
    for reel in reels:
        room, frames = room - len(reel.packed), frames - reel.frames
        if room < 0 or frames < 0:
            heading = heading._replace(cut=True)
            break
        kept.append(reel.packed)
    body = b"".join([msgpack.packb(heading._asdict()), *kept, last.packed])
    return b"%b%d\n%b" % (MAGIC, FORMAT, bz2.compress(body, _BLOCK))

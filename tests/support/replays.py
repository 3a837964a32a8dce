"""Replays to test with: those kept from each format, and ones made to order."""

import bz2
from pathlib import Path

import msgpack

from shaguan.core.replay.format import MAGIC

STORED = Path(__file__).parents[1] / "core/replay/stored"
HERO_KILL, MAFIA = (STORED / f"format_1_{game}.replay" for game in ("hero_kill", "mafia"))
FIRST_LINE = MAGIC + b"1\n"


def file_of(body):
    return FIRST_LINE + bz2.compress(body, 1)


def altered(path, change):
    """`change` is given the heading and the list of frames."""
    unpacker = msgpack.Unpacker(strict_map_key=False)
    unpacker.feed(bz2.decompress(path.read_bytes().removeprefix(FIRST_LINE)))
    heading, *frames = unpacker
    change(heading, frames)
    return file_of(b"".join(map(msgpack.packb, (heading, *frames))))


def as_sent(value):
    return msgpack.unpackb(msgpack.packb(value), strict_map_key=False)

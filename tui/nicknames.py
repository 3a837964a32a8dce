"""What a bot is called. Each name has a sign that no person's name may contain."""

from zlib import crc32

from shaguan.net import protocol as p
from shaguan.tui.words import Words


def bot_name(words: Words, room: p.RoomState | None, seat: int) -> str:
    """Everyone in a room sees the same names, and no two seats share one."""
    mark = words.text("nickname.mark")
    if not _has_nicknames(room):
        return mark
    first = crc32(room.code.encode()) if room else 0
    return words.say("nickname.marked", mark=mark, name=words.text("nickname.all", first + seat))


def brief_bot_name(words: Words, room: p.RoomState | None, seat: int) -> str:
    """For Mafia's ring, whose seats have no space for the whole mark."""
    if not _has_nicknames(room):
        return words.text("nickname.mark")
    return "*" + words.text(f"mafia.bots.{seat}")


def _has_nicknames(room: p.RoomState | None) -> bool:
    return room is None or bool(room.values.get("nicknames", True))

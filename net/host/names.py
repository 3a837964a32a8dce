"""Names: which are allowed, and which are too like each other."""

import re
import unicodedata
from functools import cache

from shaguan.core.catalogue import LANGUAGES, shipped_texts
from shaguan.core.engine.phrase import refuse

# Latin letters and Chinese characters only: other scripts are full of doubles for them.
_ALLOWED = re.compile(r"[A-Za-z0-9_.\- \u4e00-\u9fff]")
_LOOK_ALIKES = (("0", "o"), ("1", "l"), ("i", "l"), ("丨", "l"), ("rn", "m"), ("vv", "w"))
_RESERVED = ("bot", "you", "host", "admin", "电脑", "你", "主机", "管理员")


def _bare(char: str) -> str:
    """Without its accents."""
    return "".join(
        one for one in unicodedata.normalize("NFD", char) if not unicodedata.combining(one)
    )


def _is_allowed(char: str) -> bool:
    return bool(_ALLOWED.fullmatch(_bare(char)))


def _cells(name: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) == "W") for char in name)


def _tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed[:200]).split())


def skeleton(name: str) -> str:
    """The same for two names that could be mistaken for each other."""
    bones = re.sub(r"[_.\- ]", "", _bare(_tidy(name)).casefold())
    for shape, stands_for in _LOOK_ALIKES:
        bones = bones.replace(shape, stands_for)
    return bones


@cache
def _reserved() -> set[str]:
    """Nobody can type a bot's brackets, nor take its name without them."""
    mark, nicknames = shipped_texts()["nickname.mark"], shipped_texts()["nickname.all"]
    bots = [mark[one].strip("[]") + name for one in LANGUAGES for name in nicknames[one]]
    return {skeleton(name) for name in (*_RESERVED, *bots)}


def checked(typed: str, longest: int) -> str:
    name = _tidy(typed)
    if not skeleton(name) or not all(map(_is_allowed, name)):
        raise refuse("door.bad_name")
    if _cells(name) > longest:
        raise refuse("door.long_name", limit=longest, half=longest // 2)
    if skeleton(name) in _reserved():
        raise refuse("door.reserved")
    return name


def numbered(typed: str, number: int, longest: int) -> str:
    """An allowed name that is as like the typed one as it can be."""
    base = "".join(filter(_is_allowed, _tidy(typed))).strip() or "guest"
    while _cells(f"{base}{number}") > longest:
        base = base[:-1]
    return f"{base}{number}"

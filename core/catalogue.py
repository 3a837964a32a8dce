"""Every text and fact that a screen shows, by dotted key: the shipped ones, then DIY packs'."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from shaguan.core.files import shipped, shipped_in
from shaguan.core.spelling import printable

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")
LANGUAGES = ("zh", "en")
LONGEST_TEXT = 2000
MOST_IN_A_LIST = 200
MOST_ADDED = 50_000
_KEY = re.compile(r"\w{1,64}(\.\w{1,64}){1,3}", re.ASCII)
_WORD = re.compile(r"[\w ]{0,64}", re.ASCII)
_SUBJECTS = ("hero", "skill", "card", "deck", "pack", "mode")
_WORD_FACTS = ("faction", "gender", "kind", "type", "same_as", "other_face", "pinyin", "pack", "id")
_NUMBER_FACTS = ("hp", "range", "order")
_OF_ONE_NAME = ("pinyin", "classic_name", "corner")
_clearers: list[Callable[[], None]] = []


@cache
def shipped_texts() -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for folder in ("text", "hero_kill", "hero_kill/packs", "hero_kill/modes", "hero_kill/voices"):
        for name in shipped_in(folder):
            flat |= flatten(shipped(name))
    return flat | borrowed_by_twins(flat, flat)


@cache
def catalogue() -> dict[str, Any]:
    """Always the same dict, which grows as texts are learnt."""
    return dict(shipped_texts())


def follows_catalogue(compute: Callable[..., T]) -> "_lru_cache_wrapper[T]":
    """Like `cache`, for what is worked out from the catalogue."""
    cached = cache(compute)
    _clearers.append(cached.cache_clear)
    return cached


def learn(texts: object) -> None:
    """Adds entries from anywhere, even a stranger's host, less the malformed and the shipped."""
    known = catalogue()
    for key, value in texts.items() if isinstance(texts, Mapping) else ():
        if len(known) >= len(shipped_texts()) + MOST_ADDED:
            break
        if may_add(key) and (entry := _sound(key, value)) is not None:
            known[key] = entry
    _changed()


def forget() -> None:
    """Back to the shipped texts alone."""
    known = catalogue()
    for key in known.keys() - shipped_texts().keys():
        del known[key]
    _changed()


def may_add(key: object) -> bool:
    """Nothing may replace a shipped text, reword one for a shipped skill, or add to its subject."""
    texts = shipped_texts()
    if not isinstance(key, str) or not _KEY.fullmatch(key) or key in texts:
        return False
    kind, name, *_ = key.split(".")
    if name.endswith("_of"):
        return f"skill.{key.rpartition('.')[2]}.name" not in texts
    if kind in ("skill", "card"):
        return f"skill.{name}.name" not in texts and f"card.{name}.name" not in texts
    return f"{kind}.{name}.name" not in texts


def flatten(file: Mapping[str, Any]) -> dict[str, Any]:
    table = {key: value for key, value in file.items() if key != "format"}
    flat: dict[str, Any] = {}
    if "pack" in table:
        pack_id = table["pack"]["id"]
        table["pack"] = {pack_id: table["pack"]}
    _flatten(table, "", flat)
    if "pack" in table:
        for kind in ("hero", "skill", "card", "deck", "mode"):
            flat |= {f"{kind}.{name}.pack": pack_id for name in table.get(kind, ())}
    return flat


def borrowed_by_twins(own: Mapping[str, Any], known: Mapping[str, Any]) -> dict[str, Any]:
    """What each `same_as` entry of `own` leaves unsaid, taken from its model in `known`."""
    twins: dict[str, list[str]] = {}
    for key, model in own.items():
        if key.endswith(".same_as"):
            kind, twin, _ = key.split(".")
            twins.setdefault(f"{kind}.{model}", []).append(f"{kind}.{twin}")
    borrowed = {}
    for key, value in known.items() if twins else ():
        subject, _, part = key.rpartition(".")
        for twin in twins.get(subject, ()):
            if f"{twin}.{part}" not in own and part not in _OF_ONE_NAME:
                borrowed[f"{twin}.{part}"] = value
    return borrowed


def _flatten(table: Mapping[str, Any], prefix: str, flat: dict[str, Any]) -> None:
    for key, value in table.items():
        if isinstance(value, dict) and not isinstance(value.get("en"), str | list):
            _flatten(value, f"{prefix}{key}.", flat)
        else:
            flat[prefix + key] = value


def _changed() -> None:
    for clear in _clearers:
        clear()


def _sound(key: str, value: Any) -> Any:
    """The entry in the shape that screens expect at this key, or None."""
    parts = key.split(".")
    fact = parts[2] if len(parts) == 3 and parts[0] in _SUBJECTS else ""
    if fact in _WORD_FACTS or (parts[0], *parts[2:-1]) == ("hero", "portrait"):
        return _word(value)
    if fact in _NUMBER_FACTS:
        return value if type(value) is int and 0 <= value <= 999 else None
    if fact == "offered":
        return value if type(value) is bool else None
    if fact in ("skills", "cards"):
        return _each(value, _word)
    return _each(value, _text) if parts[-1] in ("notes", "lines") else _text(value)


def _each(values: Any, sound: Callable[[Any], Any]) -> list[Any] | None:
    if not isinstance(values, list | tuple) or len(values) > MOST_IN_A_LIST:
        return None
    entries = [sound(value) for value in values]
    return None if None in entries else entries


def _word(value: Any) -> str | None:
    return value if isinstance(value, str) and _WORD.fullmatch(value) else None


def _text(value: Any) -> dict[str, str] | None:
    if not isinstance(value, Mapping):
        return None
    said: list[Any] = [value.get(language) for language in LANGUAGES]
    if not all(isinstance(one, str) and len(one) <= LONGEST_TEXT for one in said):
        return None
    said = [printable(one).strip() for one in said]
    return dict(zip(LANGUAGES, said, strict=True)) if all(said) else None

"""How one piece of plain data differs from another.

A patch is `[value]` to replace, `[keep, tail]` to cut a list and add to it, or a dict of patches by
key or index.
"""

from typing import Any

_SHORT = 4
"""A list of no more items than this is simply written again."""


def diff(old: Any, new: Any) -> Any:
    kind = type(new)
    if kind is dict and type(old) is dict and old.keys() <= new.keys():
        return {
            key: diff(old.get(key), value)
            for key, value in new.items()
            if key not in old or ((was := old[key]) is not value and was != value)
        }
    if kind is not list or type(old) is not list:
        return [new]
    if len(old) == len(new) and new and type(new[-1]) in (dict, list):
        return {at: diff(old[at], value) for at, value in enumerate(new) if old[at] != value}
    if len(new) <= _SHORT:
        return [new]
    keep = min(len(old), len(new))
    if old[:keep] != new[:keep]:
        keep = next(at for at in range(keep) if old[at] != new[at])
    return [keep, new[keep:]]


def patched(old: Any, patch: Any) -> Any:
    """Leaves `old` as it was. Raises LookupError, TypeError or ValueError if they do not fit."""
    if type(patch) is dict:
        if type(old) not in (dict, list):
            raise TypeError(patch)
        new = old.copy()
        for key, inner in patch.items():
            new[key] = patched(old.get(key) if type(old) is dict else old[key], inner)
        return new
    if type(patch) is not list:
        raise TypeError(patch)
    if len(patch) == 1:
        return patch[0]
    keep, tail = patch
    return old[:keep] + tail


def laid_over(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    view = under | over
    for key, value in over.items():
        if type(value) is dict and type(under.get(key)) is dict:
            view[key] = under[key] | value
    return view

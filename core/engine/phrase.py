"""A message in no language: each reader's own app puts it into words."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Phrase(NamedTuple):
    key: str
    args: Mapping[str, Any]


def phrase(key: str, /, **args: Any) -> Phrase:
    return Phrase(key, args)


class RefusedError(Exception):
    """Someone asked for what the rules or the host do not allow. Nothing has changed."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


def refuse(key: str, /, **args: Any) -> RefusedError:
    return RefusedError(Phrase(key, args))

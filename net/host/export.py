"""All that is kept about one account, as JSON, in pieces small enough to hold up no game."""

import asyncio
import json
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any

from shaguan.core.records.shapes import ALL, HEADINGS, Total
from shaguan.net.host.records import Records
from shaguan.net.store.accounts import Account, Accounts

FORMAT = 1
_GAMES_AT_ONCE = 50
_NOT_THEIRS = ("id", "door", "muted")
"""In a profile: the host's handles for people, and a hash of the host's own password."""
_PATIENCE, _PAUSE = 60.0, 0.05


def export(accounts: Accounts, records: Records, account: Account) -> Iterator[bytes]:
    """Raises StoreError. A game that ends in the meantime is in neither the totals nor the list."""
    games = records.results.games(account.id, 0, _GAMES_AT_ONCE)
    yield _json(_summary(accounts, records, account))[:-1] + b', "games": ['
    comma = b""
    while games:
        lines = (_json(vars(game) | {"ended": _moment(game.ended)}) for game in games)
        yield comma + b"\n" + b",\n".join(lines)
        comma, games = b",", records.results.games(account.id, games[-1].id, _GAMES_AT_ONCE)
    yield b"]}\n"


async def trickle(
    pieces: Iterator[bytes], write: Callable[[bytes], None], is_behind: Callable[[], bool]
) -> None:
    """As fast as the other end takes them. Raises TimeoutError if it stops."""
    for piece in pieces:
        write(piece)
        await asyncio.sleep(0)
        async with asyncio.timeout(_PATIENCE):
            while is_behind():  # noqa: ASYNC110 (no event tells of both of the queues)
                await asyncio.sleep(_PAUSE)


def _summary(accounts: Accounts, records: Records, account: Account) -> dict[str, Any]:
    totals, profile = records.results.totals(account.id), account.profile
    return {
        "format": FORMAT,
        "name": account.name,
        "keys": accounts.keys_of(account.id),
        "has_password": bool(account.password),
        "muted": list(profile["muted"].values()),
        "profile": {key: value for key, value in profile.items() if key not in _NOT_THEIRS},
        "total": _counts(next((one for one in totals if one.heading == ALL), Total(ALL, ""))),
        **{
            f"by_{heading}": {one.key: _counts(one) for one in totals if one.heading == heading}
            for heading in HEADINGS
        },
        "achievements": {
            name: {"first": _moment(first), "times": times}
            for name, (first, times) in records.results.honours(account.id).items()
        },
        "progress": sorted(records.results.parts(account.id)),
        "ratings": [vars(one) for one in records.standings(account.id)],
    }


def _counts(total: Total) -> dict[str, Any]:
    return {key: value for key, value in vars(total).items() if key not in ("heading", "key")}


def _moment(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, default=bytes.hex).encode()

"""Passwords and short codes. Only their hashes are stored."""

import asyncio
import hashlib
import hmac
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from shaguan.core.spelling import to_id

_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"
"""None that looks like another."""
_COST = 14
"""scrypt's N is 2 to this power: 16 MB and some 50 ms."""

# One at a time, off the event loop, so that a crowd of logins takes neither memory nor turns.
_worker = ThreadPoolExecutor(1, "scrypt")


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    return to_id(typed[:40]).replace("_", "").upper()


def same(one: str, other: str) -> bool:
    return hmac.compare_digest(_as_bytes(one), _as_bytes(other))


def quick_hash(secret: str, stored: str = "") -> str:
    """For secrets that last no longer than a room. `stored` lends its salt."""
    salt = stored.partition("$")[0] or secrets.token_hex(8)
    return f"{salt}${hashlib.sha256(salt.encode() + _as_bytes(secret)).hexdigest()}"


def matches_quick_hash(secret: str, stored: str) -> bool:
    return bool(stored) and same(quick_hash(secret, stored), stored)


async def hash_password(password: str, stored: str = "") -> str:
    """`stored` lends its cost and salt."""
    _, cost, salt = stored.split("$")[:3] if stored else ("", str(_COST), secrets.token_hex(16))

    def work() -> bytes:
        n = 1 << int(cost)
        return hashlib.scrypt(
            _as_bytes(password), salt=salt.encode(), n=n, r=8, p=1, maxmem=n << 11
        )

    digest = await asyncio.get_running_loop().run_in_executor(_worker, work)
    return f"scrypt${cost}${salt}${digest.hex()}"


async def matches_password(password: str, stored: str) -> bool:
    return bool(stored) and same(await hash_password(password, stored), stored)


def _as_bytes(secret: str) -> bytes:
    return unicodedata.normalize("NFKC", secret.strip()).encode(errors="replace")

"""Parsing the shipped TOML once: the result is kept as JSON, where Python keeps its bytecode."""

import json
import os
import tomllib
import zlib
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any


def parsed(path: Path) -> dict[str, Any]:
    """A copy that is stale, damaged or cannot be written only costs the time to parse."""
    source = path.read_bytes()
    kept = Path(cache_from_source(str(path))).with_suffix(".json")
    with suppress(OSError):
        stamp, _, body = kept.read_bytes().partition(b"\n")
        if stamp == _stamp(source, body):
            return dict(json.loads(body))
    table = tomllib.loads(source.decode())
    body = json.dumps(table).encode()
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(_stamp(source, body) + b"\n" + body)
        draft.replace(kept)
    return table


def _stamp(source: bytes, body: bytes) -> bytes:
    return b"%d %d %d" % (len(source), zlib.crc32(source), zlib.crc32(body))

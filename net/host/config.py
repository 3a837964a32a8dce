"""A host's settings, and the file that they can be read from."""

from dataclasses import dataclass, fields
from pathlib import Path

from shaguan.core.files import Fields, bad, read_toml
from shaguan.net.protocol import PACES

FORMAT = 1


@dataclass(frozen=True)
class Config:
    bind: str = "127.0.0.1"
    port: int = 2222
    pace: str = "normal"
    lang: str = ""
    """For people whose ssh client names no language."""
    window_ms: int = 3000
    """How long a Nullify window stays open among several people. A rescue gets twice that."""
    max_connections: int = 500
    max_rooms: int = 200


def read_config(path: Path) -> Config:
    """Raises BadFileError."""
    given = Fields(read_toml(path), "", ["format", *(field.name for field in fields(Config))])
    if given.number("format", FORMAT, 1, 2**31) > FORMAT:
        raise bad("format", "bad.newer_format")
    return Config(
        bind=given.text("bind", Config.bind),
        port=given.number("port", Config.port, 0, 65535),
        pace=given.name("pace", "value", PACES, Config.pace),
        lang=given.name("lang", "value", ("zh", "en")),
        window_ms=given.number("window_ms", Config.window_ms, 0, 15_000),
        max_connections=given.number("max_connections", Config.max_connections, 1, 100_000),
        max_rooms=given.number("max_rooms", Config.max_rooms, 1, 100_000),
    )

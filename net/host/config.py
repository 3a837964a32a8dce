"""A host's settings and limits, and the one file that sets them."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from shaguan.core.files import Fields, bad, read_toml
from shaguan.net.protocol import PACES

FORMAT = 1


def _number(default: int, least: int, most: int) -> Any:
    return field(default=default, metadata={"range": (least, most)})


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md says what each one means."""

    connections: int = _number(400, 1, 100_000)
    connections_per_address: int = _number(32, 1, 100_000)
    rooms: int = _number(200, 1, 100_000)
    watchers_per_room: int = _number(20, 0, 1000)
    accounts: int = _number(100_000, 0, 100_000_000)
    accounts_per_hour: int = _number(1000, 1, 1_000_000)
    games_per_hour: int = _number(2000, 1, 100_000_000)
    names_per_key: int = _number(10, 1, 100_000)
    login_seconds: int = _number(30, 1, 600)
    attempts: int = _number(5, 1, 1000)
    name_length: int = _number(16, 4, 32)
    chat_length: int = _number(200, 1, 2000)
    chat_per_minute: int = _number(40, 1, 6000)
    key_bytes_per_second: int = _number(256, 16, 65_536)
    messages_per_second: int = _number(100, 1, 100_000)
    message_bytes: int = _number(64 * 1024, 4096, 1 << 20)
    nesting: int = _number(8, 3, 64)
    output_bytes: int = _number(512 * 1024, 64 * 1024, 1 << 26)
    paused_minutes: int = _number(60, 0, 525_600)
    replay_megabytes: int = _number(256, 0, 1 << 20)


@dataclass(frozen=True)
class Config:
    bind: str = "127.0.0.1"
    port: int = 2222
    public_name: str = ""
    """The name or address in invitations, where it is not this machine's own."""
    pace: str = "normal"
    lang: str = ""
    """For people whose ssh client names no language."""
    window_ms: int = 3000
    """How long a Nullify window stays open among several people. A rescue gets twice that."""
    password: str = field(default="", repr=False)
    allowed_keys: Path | None = None
    limits: Limits = field(default_factory=Limits)


def read_config(path: Path) -> Config:
    """Raises BadFileError."""
    given = Fields(read_toml(path), "")
    if given.number("format", FORMAT, 1, 2**31) > FORMAT:
        raise bad("format", "bad.newer_format")
    given.allow(["format", *(one.name for one in fields(Config))])
    limits = given.table("limits", [one.name for one in fields(Limits)])
    keys = given.text("allowed_keys")
    return Config(
        bind=given.text("bind", Config.bind),
        port=given.number("port", Config.port, 0, 65535),
        public_name=given.text("public_name"),
        pace=given.name("pace", "value", PACES, Config.pace),
        lang=given.name("lang", "value", ("zh", "en")),
        window_ms=given.number("window_ms", Config.window_ms, 0, 15_000),
        password=given.secret("password"),
        allowed_keys=path.parent / Path(keys).expanduser() if keys else None,
        limits=Limits(
            **{
                one.name: limits.number(one.name, getattr(Limits, one.name), *one.metadata["range"])
                for one in fields(Limits)
            }
        ),
    )

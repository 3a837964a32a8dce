"""The keys that a host is known by. They are made once and never replaced."""

import os
from pathlib import Path

from shaguan.core.engine.phrase import phrase, refuse
from shaguan.net.ssh import asyncssh

# Old and small clients know only some of these.
_ALGORITHMS = {"ed25519": "ssh-ed25519", "ecdsa": "ecdsa-sha2-nistp256", "rsa": "ssh-rsa"}


def host_keys(data_dir: Path) -> list[asyncssh.SSHKey]:
    return [_key(data_dir / f"ssh_host_{name}_key", one) for name, one in _ALGORITHMS.items()]


def _key(path: Path, algorithm: str) -> asyncssh.SSHKey:
    try:
        if not path.exists():
            _write_private(path, asyncssh.generate_private_key(algorithm).export_private_key())
    except OSError as error:
        why = phrase("bad.unwritable", cause=error.strerror)
        raise refuse("bad.in_file", file=str(path), why=why) from None
    try:
        return asyncssh.read_private_key(path)
    except (OSError, ValueError):
        raise refuse("bad.in_file", file=str(path), why=phrase("bad.host_key")) from None


def _write_private(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)

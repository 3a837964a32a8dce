"""asyncssh, imported without the warnings that it sets off, and our one use of its insides."""

import warnings
from typing import Any

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import asyncssh

__all__ = ["asyncssh", "unsent_bytes"]


def unsent_bytes(channel: asyncssh.SSHServerChannel[Any]) -> int:
    """A client that stops reading fills one of two queues, and asyncssh minds only its own."""
    transport = channel.get_connection()._transport  # noqa: SLF001
    return channel.get_write_buffer_size() + (transport.get_write_buffer_size() if transport else 0)

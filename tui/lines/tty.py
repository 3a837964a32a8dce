"""This machine's terminal, handing over each key as it is pressed."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

Feed = Callable[[bytes], None]
_HANG_UP = b"\x04"


def write(data: bytes) -> None:
    # The terminal may have been closed, and its player must still be seen out.
    with suppress(OSError):
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


if sys.platform == "win32":
    import msvcrt

    def wants_echo() -> bool:
        return True

    @contextmanager
    def keys_to(feed: Feed) -> Iterator[None]:
        loop = asyncio.get_running_loop()

        def read() -> None:
            while char := msvcrt.getwch():
                if char in "\0\xe0":
                    msvcrt.getwch()
                else:
                    loop.call_soon_threadsafe(feed, char.encode(errors="replace"))

        threading.Thread(target=read, daemon=True).start()
        yield

else:
    import termios

    _INPUT, _OUTPUT, _LOCAL, _CHARACTERS = 0, 1, 3, 6

    def wants_echo() -> bool:
        return bool(termios.tcgetattr(sys.stdin)[_LOCAL] & termios.ECHO)

    @contextmanager
    def keys_to(feed: Feed) -> Iterator[None]:
        loop, keys = asyncio.get_running_loop(), sys.stdin.fileno()
        before, raw = termios.tcgetattr(keys), termios.tcgetattr(keys)
        raw[_INPUT] &= ~termios.IXON
        raw[_OUTPUT] &= ~termios.ONLCR
        raw[_LOCAL] &= ~(termios.ECHO | termios.ICANON | termios.ISIG | termios.IEXTEN)
        raw[_CHARACTERS][termios.VMIN], raw[_CHARACTERS][termios.VTIME] = 1, 0

        def read() -> None:
            data = b""
            with suppress(OSError):
                data = os.read(keys, 4096)
            if not data:
                loop.remove_reader(keys)
            feed(data or _HANG_UP)

        termios.tcsetattr(keys, termios.TCSANOW, raw)
        loop.add_reader(keys, read)
        try:
            yield
        finally:
            loop.remove_reader(keys)
            with suppress(termios.error):
                termios.tcsetattr(keys, termios.TCSADRAIN, before)

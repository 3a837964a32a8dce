"""Messages as msgpack: each is a map of its fields, with its name under `type`."""

import re
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

import cattrs
import msgpack
from cattrs.errors import CattrsError

from shaguan.net.protocol import ToClient, ToHost

_MAX_TO_CLIENT = 16 * 1024 * 1024

M = TypeVar("M", ToHost, ToClient)


class MalformedError(Exception):
    """The other end sent something that is no message. The stream cannot go on."""


def _exactly(*wanted: type) -> Callable[[Any, Any], Any]:
    def check(value: Any, _: Any) -> Any:
        if type(value) not in wanted:
            raise TypeError(value)
        return value

    return check


_converter = cattrs.Converter(detailed_validation=False)
_converter.register_structure_hook(str, _exactly(str))
_converter.register_structure_hook(bytes, _exactly(bytes))
_converter.register_structure_hook(int, _exactly(int))
_converter.register_structure_hook(bool, _exactly(bool))
_converter.register_structure_hook(float, _exactly(float, int))

_packer = msgpack.Packer(default=vars)
_NAMES = {
    kind: re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
    for kind in (*ToHost.__subclasses__(), *ToClient.__subclasses__())
}


def pack(message: ToHost | ToClient) -> bytes:
    packed: bytes = _packer.pack({"type": _NAMES[type(message)], **vars(message)})
    return packed


class Reader(Generic[M]):
    """Finds the messages in a stream of bytes, however it is cut up."""

    def __init__(self, direction: type[M], limit: int = _MAX_TO_CLIENT, depth: int = 0) -> None:
        """`limit` is in bytes a message. A `depth` of 0 allows any nesting."""
        self._kinds: dict[str, type[M]] = {_NAMES[one]: one for one in direction.__subclasses__()}
        self._limit, self._depth = limit, depth
        self._unpacker: Any = None
        """It weighs 40 KB, so it is kept only while a message is half read."""
        self._fed = self._message_start = 0

    def feed(self, data: bytes) -> Iterator[M | None]:
        """None stands for a message that this version does not know, or that has bad fields."""
        for start in range(0, len(data), self._limit):
            chunk = data[start : start + self._limit]
            unpacker = self._unpacker = self._unpacker or msgpack.Unpacker(
                max_buffer_size=self._limit * 2, read_size=min(self._limit, len(chunk))
            )
            self._fed += len(chunk)
            try:
                unpacker.feed(chunk)
                for raw in unpacker:
                    self._check_size(unpacker.tell())
                    self._message_start = unpacker.tell()
                    yield self._structure(raw)
            except (ValueError, TypeError, msgpack.UnpackException) as error:
                raise MalformedError from error
            self._check_size(self._fed)
            if self._fed == self._message_start:
                self._unpacker, self._fed, self._message_start = None, 0, 0

    def _check_size(self, end: int) -> None:
        if end - self._message_start > self._limit:
            raise MalformedError

    def _structure(self, raw: Any) -> M | None:
        if self._depth and not _shallow(raw, self._depth):
            return None
        try:
            return _converter.structure(raw, self._kinds[raw["type"]])
        except (LookupError, TypeError, ValueError, AttributeError, CattrsError):
            return None


def _shallow(value: Any, room: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return room > 0 and all(_shallow(one, room - 1) for one in inner)

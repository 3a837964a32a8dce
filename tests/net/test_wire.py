from contextlib import suppress

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shaguan.core.engine.phrase import phrase
from shaguan.core.engine.picks import Entry, Menu, Pick
from shaguan.net import protocol as p
from shaguan.net.wire import MalformedError, Reader, pack

LIMIT = 64 * 1024
QUESTION = p.Question(
    3,
    phrase("ask.dodge", source=2),
    "",
    [{"card": "dodge H2"}],
    Menu([Pick("item", "0")], [Entry(Pick("decline"), phrase("why.dead"))], None, 1, 1),
    15.0,
    can_hold=False,
    can_wave=True,
)


def test_messages_survive_being_cut_anywhere():
    sent = [QUESTION, p.Said("阿达", 0, "你好"), p.Waiting(None, [])]
    reader = Reader(p.ToClient)
    assert [one for byte in b"".join(map(pack, sent)) for one in reader.feed(bytes([byte]))] == sent


def test_a_message_is_a_map_with_its_name_under_type():
    assert msgpack.unpackb(pack(p.Choose(1, [Pick("seat", "2")]))) == {
        "type": "choose",
        "question": 1,
        "picks": [["seat", "2"]],
    }


@pytest.mark.parametrize(
    "raw",
    [
        7,
        {"type": "no_such_thing"},
        {"type": "welcome"},
        {"type": "say"},
        {"type": "say", "text": 5},
        {"type": "hold", "question": "1"},
        {"type": "choose", "question": 1, "picks": [["nonsense", ""]]},
        {"type": "set_option", "option": "x", "value": [[[[[[[[[[1]]]]]]]]]]},
    ],
)
def test_a_bad_message_is_skipped_and_the_stream_goes_on(raw):
    assert list(Reader(p.ToHost, LIMIT, 8).feed(msgpack.packb(raw) + pack(p.Start()))) == [
        None,
        p.Start(),
    ]


def test_fields_that_a_later_version_adds_are_ignored():
    raw = msgpack.packb({"type": "say", "text": "hi", "colour": "red"})
    assert list(Reader(p.ToHost, LIMIT, 8).feed(raw)) == [p.Say("hi")]


@pytest.mark.parametrize("data", [pack(p.Say("x" * LIMIT)), b"\xc1", b"\x91" * 5000])
def test_what_is_too_large_or_no_msgpack_ends_the_stream(data):
    with pytest.raises(MalformedError):
        list(Reader(p.ToHost, LIMIT, 8).feed(data))


@settings(max_examples=300, derandomize=True, database=None)
@given(st.binary(max_size=40), st.integers(0, 40))
def test_damaged_bytes_give_messages_or_one_kind_of_error(noise, at):
    whole = pack(p.Choose(1, [Pick("item", "0")]))
    with suppress(MalformedError):
        for message in Reader(p.ToHost, LIMIT, 8).feed(whole[:at] + noise + whole[at:]):
            assert message is None or isinstance(message, p.ToHost)

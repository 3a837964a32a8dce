"""Bots' nicknames and remarks."""

import pytest

from shaguan.core.engine.phrase import RefusedError, phrase
from shaguan.net import protocol as p
from shaguan.net.host.names import checked
from shaguan.net.link import Opening
from shaguan.tui.client import Client
from shaguan.tui.panes.bubbles import MOST_ROWS, rows_of
from shaguan.tui.prefs import Prefs
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.screens.hero_kill.table_talk import CHANCES, TableTalk
from shaguan.tui.screens.router import Router
from shaguan.tui.words import catalogue
from support.people import at_terminal, gather_in_room, quick_host


@pytest.mark.parametrize(
    ("mode", "nicknames", "marked", "bots"),
    [
        ("identity", True, "[bot] ", 5),
        ("identity", False, "[bot]", 5),
        ("mafia", True, " *", 5),
        ("mafia", False, "[bot]", 5),
    ],
)
async def test_every_bot_is_marked_with_a_nickname_or_without(mode, nicknames, marked, bots):
    hero = "yue_fei" * (mode == "identity")
    opening = p.PlayAlone(mode, {"players": 6, "nicknames": nicknames}, hero, 1)
    async with at_terminal(quick_host(), opening=opening, size=(120, 36)) as ada:
        await ada.until(lambda: ada.text.count(marked) >= bots)
        names = [*catalogue()["nickname.all"]["en"], "Pine", "Bamboo"]
        assert any(name in ada.text for name in names) is nicknames


@pytest.mark.parametrize("name", ["[bot] Ada", "*Pine", "＊Pine", "B0t-teapot", "电脑 茶博士"])
def test_a_person_cannot_be_named_like_a_bot(name):
    with pytest.raises(RefusedError):
        checked(name, 16)


def test_every_occasion_has_remarks_that_fit_a_bubble():
    for occasion in CHANCES:
        remarks = catalogue()[f"table_talk.{occasion}"]
        assert len(remarks["en"]) == len(remarks["zh"]) > 2
        assert all(len(rows_of(one, 18)) <= MOST_ROWS for one in remarks["en"] + remarks["zh"])


def medicine_from(seat):
    return [
        phrase("log.used", seat=seat, card="medicine"),
        phrase("log.healed", seat=2, amount=1, hp=1),
    ]


@pytest.mark.parametrize(
    ("events", "seat", "occasion"),
    [
        (medicine_from(1), 2, "rescued"),
        (medicine_from(2), 2, "rescued_self"),
        ([phrase("log.died", seat=2, source=1)], 1, "slew"),
        ([phrase("log.hurt", seat=2, source=1, amount=2, hp=2)], 2, "heavy_blow"),
        ([phrase("log.took", seat=1, target=2, area="hand")], 2, "robbed"),
        ([phrase("log.judged", seat=1, reason="prison", good=False)], 1, "jailed"),
    ],
)
def test_a_remark_fits_its_event_and_is_followed_by_quiet(monkeypatch, events, seat, occasion):
    monkeypatch.setitem(CHANCES, occasion, 100)
    view = {"round": 1, "turn": 1, "pile": 9, "table": ["medicine H3"]}
    talk = TableTalk(TableView(view | {f"seat.{one}": {"alive": True} for one in (1, 2)}))
    *_, remark = map(talk.remark_on, events)
    assert (remark.seat, remark.said.key) == (seat, f"table_talk.{occasion}")
    assert not any(map(talk.remark_on, events))


def remarks_read(program, **chosen):
    """In the log of an app that is given all that this program was sent."""
    router = Router(Client(program.link, Prefs(chosen=chosen), Opening()))
    for message in program.received:
        router.receive(message)
    return [line.args for line in router.page.history.last(10_000) if line.key == "talk.bot"]


async def test_seats_that_know_different_secrets_read_the_same_remarks_unless_muted(monkeypatch):
    for occasion in CHANCES:
        monkeypatch.setitem(CHANCES, occasion, 80)
    programs = await gather_in_room(quick_host(), "ada", "lin", players=6)
    programs[0].send(p.Start())
    seats = [(await program.next(p.GameView)).seat for program in programs]
    for program in programs:
        program.send(p.SetAutopilot(True))
    for program in programs:
        await program.next(p.GameEnded)
    ada, lin = remarks_read(programs[0], language="en"), remarks_read(programs[1], language="zh")
    assert [(one["seat"], one["said"]) for one in ada] == [
        (one["seat"], one["said"]) for one in lin
    ]
    assert ada and not {one["seat"] for one in ada} & set(seats)
    assert remarks_read(programs[0], table_talk="off") == []

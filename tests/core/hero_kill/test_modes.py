"""What holds in every mode, and in every allowed mix of switches."""

import re
from itertools import islice
from pathlib import Path

import msgpack
import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import as_phrase, seen_by
from shaguan.core.engine.phrase import Phrase, RefusedError
from shaguan.core.engine.saving import load_event, save_event
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.shapes import seat_key
from shaguan.tui.cells import width
from shaguan.tui.words import LANGUAGES, Words, plain
from support.modes import HERO_KILL, MIXES, dealt, requests_of

ROOT = Path(__file__).parents[3]
SWITCHES = {
    "dual": {"identity", "dual", "hidden", "nations"},
    "nations": {"identity", "dual", "hidden", "nations"},
    "hidden": {"identity", "dual", "hidden", "nations", "casual_3v3", "ranked_3v3"},
}


def packed(value):
    return msgpack.unpackb(msgpack.packb(value))


@pytest.mark.parametrize("level", ["normal", "random"])
@pytest.mark.parametrize("mix", MIXES)
def test_bots_play_it_out_and_break_no_invariant(mix, level):
    table = dealt(mix, 3, packs="all", decks="all")
    table.on_event = lambda event: table.check()
    assert list(requests_of(table, level))
    assert table.outcome and not table.outcome.capped


def defaults_from(table, steps):
    driver = Driver(table)
    driver.start()
    for _ in range(steps):
        for seat, request in list(driver.open.items()):
            driver.answer(seat, request.default())
    driver.close()
    return packed([table.snapshot(seat) for seat in range(len(table.seats) + 1)])


@pytest.mark.parametrize("mix", MIXES)
def test_a_checkpoint_holds_the_whole_game(mix):
    table = dealt(mix, 5, packs="all")
    mode = HERO_KILL[MIXES[mix][0]]
    before_the_deal = packed(table.checkpoint())
    assert defaults_from(mode.restore(before_the_deal), 30) == defaults_from(
        dealt(mix, 5, packs="all"), 30
    )
    resting = (request for request in requests_of(table) if request.at_rest)
    for request in islice(resting, 0, None, 15):
        saved = packed(table.checkpoint())
        twin = mode.restore(saved)
        twin.check()
        assert packed(twin.checkpoint()) == saved
        assert packed(twin.snapshot(request.seat)) == packed(table.snapshot(request.seat))
    for event in table.events:
        stored = packed(save_event(event))
        assert packed(save_event(load_event(stored, mode.event_types))) == stored


def phrases_in(view):
    yield from (label.words for label in view["banner"])
    yield view["goal"]
    for seat in (view[seat_key(number)] for number in view["ring"]):
        yield from (label.words for label in (seat["title"], *seat["badges"]) if label)
        yield from filter(None, [seat["result"]])


@pytest.mark.parametrize("mix", MIXES)
def test_all_that_it_says_has_words_and_fits(mix):
    table, said, views = dealt(mix, 7), [], []
    for number, request in enumerate(requests_of(table)):
        said.append(request.prompt)
        views += [table.snapshot(request.seat)] if number % 40 == 0 else []
    views.append(table.snapshot(1))
    said += [as_phrase(seen) for event in table.events if (seen := seen_by(event, 1))]
    said += [words for view in views for words in phrases_in(view)]
    nested = [one for words in said for one in words.args.values() if isinstance(one, Phrase)]
    for words in map(Words, LANGUAGES):
        assert {one.key for one in said + nested if not words.has(one.key)} == set()
        assert all(plain(words.phrase(one)) for one in said)
        assert words.has(f"ending.{table.events[-1].reason}")
        for view in views:
            assert width(plain(words.phrase(view["goal"]))) <= 78
            assert sum(width(plain(words.inked(one))) + 2 for one in view["banner"]) <= 54


@pytest.mark.parametrize("switch", SWITCHES)
@pytest.mark.parametrize("name", HERO_KILL)
def test_a_switch_is_refused_wherever_the_rules_do_not_allow_it(name, switch):
    mode = HERO_KILL[name]
    if name in SWITCHES[switch]:
        mode.vet(values := read_values(mode.settings(), {switch: "on"}))
        assert values[switch] is True
    else:
        with pytest.raises(RefusedError, match="option_fixed"):
            read_values(mode.settings(), {switch: "on"})
        assert read_values(mode.settings(), {switch: "off"})[switch] is False


@pytest.mark.parametrize("name", HERO_KILL)
def test_it_explains_itself(name):
    assert all(Words("zh").has(f"mode.{name}.{part}") for part in ("name", "brief", "text"))


def test_the_engine_the_host_and_the_screens_name_no_mode():
    with_a_page = {name for name, mode in HERO_KILL.items() if mode.career}
    named = "|".join(HERO_KILL.keys() - {"identity", *SWITCHES, *with_a_page})
    folders = ("core/engine", "core/hero_kill/rules", "core/hero_kill/framework", "net", "tui")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    naming = [path.name for path in files if re.search(f'"({named})"', path.read_text())]
    assert naming == []

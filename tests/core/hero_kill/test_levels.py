"""The hard bot looks ahead without looking at secrets, and the easy one stays loyal."""

import copy
import random

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.requests import DECLINE
from shaguan.core.engine.saving import save_answer
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.bots import hard, imagining
from shaguan.core.hero_kill.bots.alternatives import alternatives
from shaguan.core.hero_kill.bots.imagining import Imagination
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.bots.rewinding import Bookmark
from shaguan.core.hero_kill.effects import active
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.hero_kill.status import Shows
from shaguan.core.hero_kill.terms import hand_cards
from shaguan.core.modes import all_modes
from support.tables import lord, rebel, stage, start

MODES = [mode for mode in all_modes().values() if mode.game == "hero_kill"]
every_mode = pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.id)


def dealt(mode, seed, level, **options):
    settings = mode.settings()
    everything = {one.id: "all" for one in settings if one.id in ("packs", "decks")}
    values = read_values(settings, everything | options)
    table = mode.deal(values, [Entrant()] * mode.capacity(values), seed)
    return table, mode.bots(table, dict.fromkeys(table.seating, level), seed)


def moves(table, bots, most=10**6):
    """Plays on, and yields each request with its answer before that is given."""
    driver = start(table)
    while driver.open and driver.decisions < most:
        for seat, request in list(driver.open.items()):
            answer = DECLINE if seat == HOUSE else bots[seat].decide(request)
            yield request, answer
            driver.answer(seat, answer)
    driver.close()


def position(mode, seed):
    table, bots = dealt(mode, seed, "normal")
    played = moves(table, bots, 60 + seed * 50)
    return [table.checkpoint() for request, _ in played if request.form == "play"][-1]


def other_secrets(mode, saved, rng):
    """The same position to the seat whose turn it is, and otherwise as different as can be."""
    twin, viewer = copy.deepcopy(saved), saved["current"]
    others = [seat for number, seat in enumerate(twin["seats"], 1) if number != viewer]
    heaps = [twin["pile"], *[seat["hand"] for seat in others]]
    for seat in twin["seats"]:
        piles = seat["piles"].items()
        heaps += [
            one for name, one in piles if mode.library.statuses[name].shows is Shows.HIDDEN_PILE
        ]
    cards = [(heap, at) for heap in heaps for at in range(len(heap))]
    for group in (cards, [(seat, "role") for seat in others if not seat["role_shown"]]):
        values = [holder[key] for holder, key in group]
        for (holder, key), value in zip(group, rng.sample(values, len(values)), strict=True):
            holder[key] = value
    table = mode.restore(twin)
    table.mode.guess_secrets(table, viewer, rng)
    table.rng.seed(rng.random())
    return table.checkpoint()


def thoughts(mode, saved):
    """The tables that the bot imagines, what it makes of each move on them, and its move."""
    table, seat = mode.restore(saved), saved["current"]
    bot = mode.bots(table, {seat: "hard"}, 1)[seat]
    driver = start(table)
    request, bot.effort = driver.open[seat], 0.2
    usual = NormalBot.decide(bot, request)
    mind = bot._mind  # noqa: SLF001
    imagined, found = Imagination(table, mind, random.Random(1)), []
    for _ in range(2):
        found.append({**imagined.table.checkpoint(), "rng": None})
        found += map(imagined.try_out, [usual, *alternatives(mind, usual)[:3]])
        imagined.deal()
    found.append(save_answer(request, bot.decide(request)))
    assert table.checkpoint() == mode.restore(saved).checkpoint()
    driver.close()
    return found


@every_mode
def test_what_hard_imagines_does_not_depend_on_what_it_cannot_know(mode):
    for seed in range(3):
        saved = position(mode, seed)
        twin = other_secrets(mode, saved, random.Random(seed))
        assert twin != saved
        assert thoughts(mode, saved) == thoughts(mode, twin)


@pytest.mark.parametrize(
    ("owner", "name", "leak"),
    [
        (Imagination, "_deal_roles", lambda self: None),
        (imagining, "attrgetter", lambda *names: lambda card: 0),
    ],
)
def test_that_property_notices_a_leak(monkeypatch, owner, name, leak):
    mode = all_modes()["identity"]
    saved = position(mode, 0)
    monkeypatch.setattr(owner, name, leak)
    assert thoughts(mode, saved) != thoughts(mode, other_secrets(mode, saved, random.Random(0)))


@every_mode
def test_a_rewound_table_plays_on_as_it_did_the_first_time(mode):
    saved = position(mode, 1)
    table, runs = mode.restore(saved), []
    bookmark = Bookmark(table)
    for _ in range(2):
        table.rng.seed(1)
        assert {**table.checkpoint(), "rng": None} == {**saved, "rng": None}
        list(moves(table, mode.bots(table, dict.fromkeys(table.seating, "normal"), 1), 200))
        runs.append(table.events[:])
        bookmark.rewind()
    assert runs[0] == runs[1] != []


def test_games_with_hard_bots_repeat(monkeypatch):
    monkeypatch.setattr(hard, "STEPS", 200)
    games = [dealt(all_modes()["identity"], 3, level) for level in ("hard", "hard", "normal")]
    for table, bots in games:
        list(moves(table, bots, 120))
    first, second, normal = [table.events for table, _ in games]
    assert first == second != normal


def facing(handler, effort=1.0):
    """A hard lord with a skill that no advice speaks of, and that looks costly."""
    seats = [lord("gamble", hp=1, hand=["medicine H3"], max_hp=1), rebel(hp=1)]
    table = stage(seats, skills={"gamble": active(cards=hand_cards())(handler)}).game
    bot = table.mode.bots(table, {1: "hard"}, 1)[1]
    driver, bot.effort = Driver(table), effort
    driver.start()
    return table, bot, driver.open[1]


async def win(me, picked):
    end_game(me.table, [me], "lord")


async def fail(me, picked):
    raise KeyError("a faulty skill")


@pytest.mark.parametrize(("effort", "option"), [(1, "gamble"), (0, "")])
def test_hard_finds_a_win_that_normal_misses_unless_it_has_no_effort(effort, option):
    _, bot, request = facing(win, effort)
    assert bot.decide(request).option == option


def test_an_imagined_fault_stops_a_simulation_but_not_a_game_of_people():
    table, bot, request = facing(fail)
    with pytest.raises(KeyError):
        bot.decide(request)
    table.forgiving = True
    assert bot.decide(request) == DECLINE


@pytest.mark.parametrize("mode_id", ["casual_3v3", "identity"])
def test_easy_slips_but_never_against_its_side(mode_id, monkeypatch):
    usual_answers, sound, slips = [], NormalBot.decide, 0

    def decide(self, request):
        usual_answers.append(sound(self, request))
        return usual_answers[-1]

    monkeypatch.setattr(NormalBot, "decide", decide)
    for seed in range(6):
        table, bots = dealt(all_modes()[mode_id], seed, "easy")
        for request, answer in moves(table, bots):
            if answer == (usual := usual_answers[-1]):
                continue
            slips += 1
            attitudes = bots[request.seat].beliefs.attitudes()
            assert all(attitudes[seat] < 0.02 for seat in answer.seats)
            assert answer.option in ("", usual.option)
            assert request.prompt.key not in ("ask.rescue", "ask.supply")
            if request.prompt.key in ("ask.nullify", "ask.counter"):
                assert table.seat(request.prompt.args["target"]).hp > 1
    assert slips > 30

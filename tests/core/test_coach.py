"""The coach, in every mode: its hints are legal, readable and true, and leave no trace."""

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.hints import picks_for
from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Walk
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.engine.settings import read_values
from shaguan.core.modes import all_modes
from shaguan.tui.cells import line_width
from shaguan.tui.panes.hint import hint_rows
from shaguan.tui.words import LANGUAGES, Span, Words, plain
from support import mafia, tables
from support.tables import lord, rebel

EVERYTHING = {"packs": "all", "decks": "all", "doctor": True, "sniper": True}
READERS = [Words(one, lambda seat: Span("Sanada Yukimura", "hero")) for one in LANGUAGES]
ROOM, MOST_ROWS = 78, 3


def dealt(mode, seed):
    settings = mode.settings()
    wanted = {one.id: EVERYTHING[one.id] for one in settings if one.id in EVERYTHING}
    wanted = {one.id: wanted[one.id] for one in settings if one.id in wanted and one.allowed[1:]}
    values = read_values(settings, wanted | ({"players": 10} if "sniper" in wanted else {}))
    game = mode.deal(values, [Entrant()] * mode.capacity(values), seed)
    return game, mode.bots(game, dict.fromkeys(game.seating, "normal"), seed)


def coached(mode, seed, *, following, most=500):
    """Yields the game, each request that a person could be shown, and its hint."""
    game, bots = dealt(mode, seed)
    coaches, driver = {seat: mode.coach(game, seat) for seat in bots}, Driver(game)
    driver.start()
    while driver.open and most > 0:
        for seat, request in list(driver.open.items()):
            answer = DECLINE if seat == HOUSE else bots[seat].decide(request)
            if seat != HOUSE and (request.at_rest or not request.only_declines()):
                hint, most = coaches[seat].advise(request), most - 1
                yield game, request, hint
                answer = hint.answer if following else answer
            if driver.open.get(seat) is request:
                driver.answer(seat, answer)
    driver.close()


def phrases_in(phrase):
    yield phrase
    for value in phrase.args.values():
        yield from phrases_in(value) if isinstance(value, Phrase) else ()


def check(request, hint):
    assert not request.refusal(hint.answer)
    assert Walk(request, picks_for(request, hint.answer)).answer == hint.answer
    for words in READERS:
        assert all(words.has(one.key) for part in hint[1:] for one in phrases_in(part)), hint
        rows = hint_rows(words, hint.move, hint.why, ROOM)
        assert len(rows) <= MOST_ROWS, hint
        assert all(line_width([Span(plain(row).rstrip())]) <= ROOM for row in rows), hint
        assert not set("{}[]_") & set("".join(map(plain, rows))), hint


@pytest.mark.parametrize("mode", all_modes().values(), ids=all_modes())
def test_every_hint_is_legal_and_fits_in_both_languages(mode):
    reasons = set()
    for _, request, hint in coached(mode, 1, following=True, most=250):
        check(request, hint)
        reasons.add(hint.why.key)
    assert len(reasons) > 2


@pytest.mark.parametrize("mode", all_modes().values(), ids=all_modes())
def test_asking_changes_neither_the_game_nor_its_bots(mode):
    *_, (asked, _, _) = coached(mode, 2, following=False, most=80)
    game, bots = dealt(mode, 2)
    driver = Driver(game)
    driver.start()
    for _ in mafia.moves(driver, bots):
        if len(game.events) >= len(asked.events):
            break
    driver.close()
    assert repr(game.events[: len(asked.events)]) == repr(asked.events)


def advice(*seats, first=None):
    """For the lord's first move or, after `first` makes it, for whoever is asked next."""
    table = tables.stage(list(seats)).game
    driver = tables.start(table)
    request = tables.time_out_until_play(driver)
    if first:
        driver.answer(1, Answer("card", (request.items[0],), seats=first))
        while (request := next(iter(driver.open.values()))).only_declines():
            driver.answer(request.seat, DECLINE)
    hint = table.mode.coach(table, request.seat).advise(request)
    driver.close()
    return f"{plain(Words('en').phrase(hint.move))} {plain(Words('en').phrase(hint.why))}"


@pytest.mark.parametrize(
    ("hand", "foe", "said"),
    [
        ("slash S7", {"hp": 1}, "#2 looks like an enemy, and is one hit from dying"),
        ("slash S7", {}, "has no hand card to Dodge with"),
        ("slash S7", {"hand": ["dodge H2"]}, "must spend a Dodge or lose HP"),
        ("windfall H7", {}, "Two cards for one"),
        ("jade_ruyi S2", {}, "The slot is empty, and it works at once: When you need a Dodge"),
        ("dodge H2", {}, "End your turn. You have nothing left"),
    ],
)
def test_the_reason_fits_the_position(hand, foe, said):
    assert said in advice(lord(hand=[hand]), rebel(**foe))


@pytest.mark.parametrize(("hp", "said"), [(1, "last point of HP"), (3, "worth more than this")])
def test_a_dodge_is_urged_by_what_is_at_stake(hp, said):
    assert said in advice(lord(hand=["slash S7"]), rebel(hp=hp, hand=["dodge H2"]), first=(2,))


def test_a_hint_is_the_same_whatever_is_hidden():
    def told(*others):
        seats = [{"role": role, "skills": [], "hand": [card]} for role, card in others]
        return advice(lord(hand=["slash S7", "duel SA"]), *seats)

    assert told(("rebel", "dodge H2"), ("loyalist", "slash C2"), ("renegade", "slash C3")) == told(
        ("loyalist", "slash C3"), ("renegade", "slash C2"), ("rebel", "dodge H2")
    )


def speech_as_coached(town, seat):
    request, coach, hints = town.ask(seat, "name"), mafia.MODE.coach(town.game, seat), []
    while town.driver.open.get(seat) is request:
        hints.append(coach.advise(request))
        town.driver.answer(seat, hints[-1].answer)
    return hints


def test_police_are_led_through_coming_out():
    town = mafia.Town("kcppccck")
    town.do(1, "kill", 2)
    town.do(3, "check", 8)
    said = [plain(Words("en").phrase(hint.move)) for hint in speech_as_coached(town, 3)]
    assert said == [
        "Claim to be police.",
        "Claim a check: #8 is a KILLER.",
        "Name #8.",
        "End your speech.",
    ]


def test_a_civilian_is_told_the_same_whoever_the_killers_are():
    first, second = (mafia.Town(roles, "day") for roles in ("kkpcpccc", "cpkcccpk"))
    assert speech_as_coached(first, 4) == speech_as_coached(second, 4)


def test_a_human_judge_gets_a_hint_too():
    town = mafia.Town("kkppcccc", "day", judge="human")
    request = town.ask(town.game.referee, "reveal")
    check(request, mafia.MODE.coach(town.game, request.seat).advise(request))

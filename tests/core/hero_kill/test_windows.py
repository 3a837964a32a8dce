"""Turns, judgements and the order of skills, where no standard skill reaches."""

import pytest

from shaguan.core.hero_kill import timing, told
from shaguan.core.hero_kill.kit import (
    A_HEART,
    SLASH,
    Conversion,
    Use,
    always,
    contest,
    die,
    discard,
    draw,
    gain,
    hand_cards,
    judge,
    labels,
    own_cards,
    skip_phase,
    turn_over,
    use_card,
    virtual,
)
from shaguan.core.hero_kill.moments import PHASES
from shaguan.core.hero_kill.timing import PHASE_BEGINS, PHASE_ENDS
from support.tables import events, hps, lord, perform, play, rebel, step


def noting(log, window, text, **terms):
    async def note(me, moment):
        log.append(text(me, moment) if callable(text) else text)

    return always(window, **terms)(note)


def phase_spy(log):
    windows = {"+": PHASE_BEGINS, "-": PHASE_ENDS}
    return tuple(noting(log, windows[end][one], end + one) for one in PHASES for end in windows)


def end(*seats):
    return [step(seat, do="end") for seat in seats]


def turns(table):
    return [tuple(event) for event in events(table, told.TurnBegan)]


def test_each_phase_begins_and_ends_in_order():
    log = []
    play([lord("spy"), rebel()], end(1), {"spy": phase_spy(log)}, phase="start")
    assert " ".join(log) == (
        "+start -start +judgement -judgement +draw -draw +play -play +discard -discard +end -end"
    )


def test_a_skipped_phase_has_neither_window():
    log = []
    seats = [lord("spy"), rebel()]
    perform(lambda a, b: skip(a, "discard"), seats, end(1), {"spy": phase_spy(log)})
    assert log == ["+play", "-play", "+end", "-end"]


async def skip(seat, phase):
    skip_phase(seat, phase)


def test_a_seat_that_dies_in_its_own_turn_has_no_further_phases():
    log = []
    spy = tuple(noting(log, PHASE_BEGINS[one], one, anyone=True) for one in PHASES)
    perform(lambda a, b, c: die(a), [rebel(), lord("spy"), rebel()], (), {"spy": spy})
    assert log == ["play", "start", "judgement", "draw", "play"]


def test_the_discard_is_counted_once():
    @always(timing.CARDS_LOST)
    async def refill(me, move):
        await draw(me, 2)

    table = play([lord("refill", hp=1, deal=3), rebel()], end(1), {"refill": refill})
    assert (len(table.seat(1).hand), len(table.discard)) == (3, 2)


@pytest.mark.parametrize(("times", "next_turn"), [(1, 3), (2, 2)])
def test_turning_over_swaps_and_a_skipped_turn_has_no_window(times, next_turn):
    async def action(me, other, third):
        for _ in range(times):
            turn_over(other)

    log = []
    table = perform(action, [lord(), rebel("spy"), rebel()], end(1), {"spy": phase_spy(log)})
    assert (table.current.number, bool(log)) == (next_turn, next_turn == 2)


def test_an_extra_turn_does_not_move_the_order_or_the_round():
    async def action(*seats):
        seats[0].table.extra_turns += [3, 4, 1]

    table = perform(action, [lord(), rebel(), rebel(), rebel(alive=False)], end(1, 3, 1, 2, 3))
    assert turns(table) == [(3, 1), (1, 1), (2, 1), (3, 1), (1, 2)]


def test_the_game_starts_once_for_each_seat_in_action_order():
    log = []
    skills = {"greet": noting(log, timing.GAME_STARTS, lambda me, moment: me.number)}
    play([lord("greet"), rebel("greet"), rebel("greet")], (), skills, game_start=True, turn=2)
    assert log == [2, 3, 1]


def test_a_seat_that_dies_as_the_game_starts_gets_no_turn():
    @always(timing.GAME_STARTS)
    async def doom(me, moment):
        await die(me)

    seats = [rebel("doom"), lord(), rebel()]
    assert turns(play(seats, (), {"doom": doom}, game_start=True, phase="start")) == [(2, 1)]


def test_a_window_goes_by_action_order_and_then_by_listed_order():
    log = []
    skills = {
        name: noting(
            log,
            PHASE_BEGINS["play"],
            lambda me, _: (me.number, me.table.resolving[-1]),
            anyone=True,
        )
        for name in ("a", "b")
    }
    play([lord("a", "b"), rebel("b"), rebel("b", "a")], (), skills, turn=3)
    assert log == [(3, "b"), (3, "a"), (1, "a"), (1, "b"), (2, "b")]


def test_a_condition_is_checked_when_its_place_comes():
    log = []

    @always(PHASE_BEGINS["play"])
    async def fill(me, moment):
        await draw(me)
        await die(me.table.seat(2))

    window = PHASE_BEGINS["play"]
    skills = {
        "fill": fill,
        "empty": noting(log, window, "empty", only=lambda me, _: not me.hand),
        "full": noting(log, window, "full", only=lambda me, _: me.hand),
        "nosy": noting(log, window, "nosy", anyone=True),
    }
    play([lord("fill", "empty", "full"), rebel("nosy"), rebel()], (), skills)
    assert log == ["full"]


def test_the_windows_of_a_use_come_in_order():
    log = []
    names = "CARD_USED BECOMES_TARGET TARGET_FIXED SLASH_DODGED SLASH_HITS CARD_FINISHED"
    spy = tuple(noting(log, getattr(timing, one), one, anyone=True) for one in names.split())
    seats = [lord("spy", hand=["slash"], equipment=["wolf_tooth_mace"]), rebel(hand=["dodge"])]
    steps = [step(1, card="slash", targets=[3, 2]), step(2, card="dodge")]
    play([*seats, rebel()], steps, {"spy": spy})
    assert " ".join(log) == (
        "CARD_USED BECOMES_TARGET BECOMES_TARGET TARGET_FIXED TARGET_FIXED"
        " CARD_USED CARD_FINISHED SLASH_DODGED SLASH_HITS CARD_FINISHED"
    )


def test_answers_are_used_or_played_as_the_rules_say():
    log = []
    spy = (
        noting(log, timing.CARD_USED, lambda me, use: f"used {use.face.id}"),
        noting(log, timing.CARD_PLAYED, lambda me, use: f"played {use.face.id}"),
    )
    attacks = ["slash", "arrow_volley", "beacon_fire", "borrowed_blade", "windfall"]
    answers = ["dodge", "dodge", "slash", "slash", "nullify"]
    steps = []
    for attack, answer in zip(attacks, answers, strict=True):
        targets = {"slash": [2], "borrowed_blade": [2, 1]}.get(attack, [])
        steps += [step(1, card=attack, targets=targets), step(2, card=answer)]
    play(
        [lord(hand=attacks), rebel("spy", hand=answers, equipment=["tiger_tally"])],
        steps,
        {"spy": spy},
    )
    assert log == ["used dodge", "played dodge", "played slash", "used slash", "used nullify"]


def test_cards_that_move_together_are_one_move():
    log = []
    spy = tuple(
        noting(log, window, lambda me, move: len(move.cards))
        for window in (timing.CARDS_LOST, timing.CARDS_GAINED)
    )

    async def action(me, other):
        await discard(me, me.cards)
        await draw(me, 4)

    perform(action, [lord("spy", deal=2, equipment=["jade_ruyi"]), rebel()], (), {"spy": spy})
    assert log == [3, 4]


@pytest.mark.parametrize(
    ("cards", "looks"),
    [
        (["duel H3"], ("H", 3, True, False)),
        (["duel H3", "duel H4"], ("", 0, True, False)),
        (["duel S3", "duel C3"], ("", 0, False, True)),
        (["duel S3", "duel D3"], ("", 0, False, False)),
        ([], ("", 0, False, False)),
    ],
)
def test_the_suit_rank_and_colour_of_a_made_card(cards, looks):
    log = []
    skills = {
        "spy": noting(log, timing.CARD_USED, lambda me, use: use.face),
        "forge": Conversion(SLASH, hand_cards(1, most=2)),
    }
    seats = [lord("spy", "forge", hand=cards), rebel()]
    if cards:
        play(seats, [step(1, skill="forge", cards=cards, targets=[2])], skills)
    else:
        perform(lambda a, b: use_card(Use(a, virtual(a, SLASH), [b])), seats, (), skills)
    assert [(face.suit, face.rank, face.red, face.black) for face in log] == [looks]


def test_a_converted_bomb_passes_on_and_explodes_as_a_bomb():
    seats = [lord("forge", hand=["dodge D5"]), rebel()]
    steps = [step(1, skill="forge", cards=["dodge"]), *end(1, 2, 1)]
    pile = [*["duel H2"] * 5, "slash S5"]
    table = play(seats, steps, {"forge": Conversion("bomb", own_cards())}, pile=pile)
    assert (hps(table), "dodge D5" in labels(table.discard)) == ([4, 1], True)


def cancelling(reason):
    @always(timing.BEFORE_JUDGEMENT, only=lambda me, judgement: judgement.reason == reason)
    async def cancel(me, judgement):
        judgement.stopped = True

    return {"cancel": cancel}


def test_a_cancelled_prison_is_discarded_and_the_bomb_is_still_judged():
    seats = [lord("cancel", delayed=["bomb SA", "prison S6"]), rebel()]
    table = play(seats, (), cancelling("prison"), phase="judgement", pile=["slash S5"])
    assert (table.current.number, hps(table)) == (1, [1, 4])
    assert labels(table.discard) == ("prison S6", "slash S5", "bomb SA")


def test_a_cancelled_bomb_moves_on_and_turns_no_card():
    seats = [lord("cancel", delayed=["bomb"]), rebel()]
    table = play(seats, (), cancelling("bomb"), phase="judgement", pile=["slash S5"])
    assert [face.id for face in table.seat(2).delayed] == ["bomb"]
    assert table.seat(1).hand[0].label == "slash S5"


def test_a_judgement_card_that_is_taken_still_gives_its_result():
    results = []

    @always(timing.AFTER_JUDGEMENT)
    async def keep(me, judgement):
        await gain(me, [judgement.card])

    async def action(me, other):
        results.append(await judge(me, A_HEART))

    table = perform(action, [lord("keep"), rebel()], (), {"keep": keep}, pile=["dodge H2"])
    assert (results, labels(table.seat(1).hand), table.discard) == ([True], ("dodge H2",), [])


def test_a_delayed_trick_that_has_left_is_not_resolved():
    @always(timing.AFTER_JUDGEMENT)
    async def tidy(me, judgement):
        await discard(me, [card for face in me.delayed for card in face.cards])

    seats = [lord("tidy", delayed=["bomb", "prison"]), rebel()]
    table = play(seats, (), {"tidy": tidy}, phase="judgement", pile=["dodge H2", "slash S5"])
    assert (hps(table), len(events(table, told.Judged))) == ([4, 4], 1)


def test_there_is_no_contest_with_oneself_the_dead_or_an_empty_hand():
    async def action(me, *others):
        assert [await contest(me, rival) for rival in (me, *others)] == [None] * 3

    table = perform(action, [lord(hand=["slash"]), rebel(), rebel(alive=False)])
    assert table.discard == []

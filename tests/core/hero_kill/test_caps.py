"""The four caps that make every game end (C57)."""

from shaguan.core.engine.requests import Answer
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.kit import (
    END,
    PHASE_BEGINS,
    PLAY,
    TOOK_DAMAGE,
    Damage,
    active,
    always,
    deal,
    draw,
    recover,
)
from shaguan.core.hero_kill.timing import CARDS_GAINED
from support.tables import (
    DECK_SIZE,
    events,
    lord,
    perform,
    play,
    rebel,
    stage,
    start,
    step,
    time_out,
    time_out_until_play,
)


@active()
async def idle(me, picked):
    pass


def caps(table):
    return [event.cap for event in events(table, told.Capped)]


def invoked(table, skill):
    return sum(event.skill == skill for event in events(table, told.Invoked))


def repeating(window, times):
    @always(window, times=lambda moment: times)
    async def chatter(me, moment):
        pass

    return chatter


def test_a_play_phase_ends_with_its_200th_action_and_the_next_starts_afresh():
    steps = [step(1, skill="idle")] * 199
    seats, skills = [lord("idle", hand=["slash"]), rebel("idle")], {"idle": idle}
    assert play(seats, steps, skills).current.number == 1
    steps += [step(1, card="slash", targets=[2]), step(2, skill="idle")]
    table = play(seats, steps, skills)
    assert (table.current.number, table.seat(2).hp, caps(table)) == (2, 3, ["actions"])


def test_a_refused_request_is_an_action_and_an_illegal_answer_is_not():
    seats = [lord("idle", faction="ruler"), rebel(faction="minister")]
    ask = step(1, skill="ji_jiang", targets=[2])
    steps = [step(1, skill="idle"), ask, {**ask, "refused": True}] * 99
    steps += [step(1, skill="idle")]
    assert caps(play(seats, steps, {"idle": idle})) == []
    assert caps(play(seats, [*steps, ask], {"idle": idle})) == ["actions"]


def test_nothing_triggers_inside_40_effects_and_those_begun_finish():
    finished = []

    @always(TOOK_DAMAGE)
    async def echo(me, hit):
        await recover(me)
        await deal(Damage(hit.source, 1, me))
        finished.append(me)

    seats = [lord("echo", hand=["slash"]), rebel("echo")]
    table = play(seats, [step(1, card="slash", targets=[2])], {"echo": echo})
    assert invoked(table, "echo") == len(finished) == 40
    assert (caps(table), table.current.number, table.outcome) == (["nesting"], 1, None)


def test_rescue_death_and_reward_go_on_at_the_nesting_cap():
    @always(CARDS_GAINED)
    async def burrow(me, move):
        if len(me.table.resolving) < 40:
            await draw(me)
        else:
            await deal(Damage(me.table.seat(2), 1, me))
            await deal(Damage(me.table.seat(3), 1, me))

    seats = [lord("burrow"), rebel(hp=1, hand=["medicine"]), rebel(hp=1)]
    table = play(seats, [step(2, card="medicine")], {"burrow": burrow}, phase="draw")
    assert [seat.alive for seat in table.seats] == [True, True, False]
    assert len(table.seat(1).hand) == 2 + 39 + 3


def test_the_2000th_effect_is_the_last_of_its_turn():
    skills = {
        "chatter": repeating(PHASE_BEGINS[PLAY], 5000),
        "bye": repeating(PHASE_BEGINS[END], 1),
    }
    table = stage([lord("chatter", "bye"), rebel("bye")], skills=skills).game
    table.on_event = None
    driver = start(table)
    assert time_out_until_play(driver).seat == 2
    assert (invoked(table, "chatter"), invoked(table, "bye")) == (2000, 0)
    time_out(driver)
    assert invoked(table, "bye") == 1
    assert caps(table)[0] == "effects"


def test_past_the_effects_cap_only_real_cards_answer_and_range_stands():
    """The conversion that makes the Slash is the 2,000th effect."""
    seats = [lord("chatter", "ao_jian", hand=["duel HA"], equipment=["attack_horse S5"]), rebel()]
    seats += [rebel("wu_mu", hand=["dodge", "slash"], equipment=["jade_ruyi"]), rebel()]
    steps = [
        step(1, skill="ao_jian", cards=["duel"], targets=[3]),
        step(3, skill="jade_ruyi", refused=True),
        step(3, skill="wu_mu", cards=["slash"], refused=True),
        step(3, card="dodge"),
    ]
    table = play(seats, steps, {"chatter": repeating(PHASE_BEGINS[PLAY], 1999)})
    assert (caps(table), table.seat(3).hp, table.current.number) == (["effects"], 4, 2)


def test_the_1000th_turn_ends_a_game_in_which_nothing_is_drawn():
    table = stage([lord(hp=200, max_hp=200, deal=DECK_SIZE), rebel()], phase="start").game
    table.on_event = None
    driver = start(table)
    while driver.open:
        if table.turns % 7 == 0:
            table.seat(2).face_down = table.current.number == 1
        driver.answer(table.current.number, Answer())
    assert events(table, told.TurnSkipped)
    assert len(events(table, told.TurnBegan, told.TurnSkipped)) == 1000
    assert (caps(table), table.outcome.winners, table.outcome.capped) == (["turns"], [], True)


def test_a_win_in_the_1000th_turn_stands():
    async def action(me, other):
        me.table.turns = 999
        await deal(Damage(other, 4, me))

    outcome = perform(action, [lord(), rebel()]).outcome
    assert (outcome.winners, outcome.capped) == ([1], False)

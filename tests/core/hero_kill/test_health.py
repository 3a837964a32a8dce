"""Damage, loss of HP, dying and death, where no standard card or skill reaches (C32 to C38)."""

from shaguan.core.hero_kill import timing, told
from shaguan.core.hero_kill.kit import (
    Damage,
    always,
    deal,
    die,
    draw,
    gain,
    lose_hp,
    recover,
    set_chained,
    set_max_hp,
    turn_over,
)
from support.tables import events, hps, lord, perform, play, rebel, step

DAMAGE = "DAMAGE_BONUS ABOUT_TO_DEAL_DAMAGE ABOUT_TO_TAKE_DAMAGE DEALT_DAMAGE TOOK_DAMAGE"
DEATH = "ENTERS_DYING ABOUT_TO_DIE SEAT_DIED"
SLASH = step(1, card="slash", targets=[2])


def spy(log, names=f"{DAMAGE} {DEATH} LOST_HP RECOVERED"):
    """A skill that notes each of these windows, whoever it is about."""

    def noting(name):
        async def note(me, moment):
            log.append(name)

        return always(getattr(timing, name), anyone=True)(note)

    return tuple(noting(name) for name in names.split())


def windows_of(action, seats, steps=(), **skills):
    log = []
    table = perform(action, seats, steps, {"spy": spy(log), **skills})
    return table, " ".join(log)


def test_dying_lies_between_the_loss_and_the_windows_after_damage():
    _, log = windows_of(lambda a, b, c: deal(Damage(b, 4, a)), [lord("spy"), rebel(), rebel()])
    assert log == DAMAGE.replace("DEALT_DAMAGE", f"{DEATH} DEALT_DAMAGE")


def test_damage_with_no_source_opens_only_the_targets_windows():
    _, log = windows_of(lambda a, b: deal(Damage(b)), [lord("spy"), rebel()])
    assert log == "ABOUT_TO_TAKE_DAMAGE TOOK_DAMAGE"


def test_damage_that_falls_to_nothing_opens_no_later_window():
    async def soften(me, hit):
        hit.amount -= 1

    for count, name in enumerate(DAMAGE.split()[:3], 1):
        table, log = windows_of(
            lambda a, b: deal(Damage(b, 1, a, fire=True)),
            [lord("spy"), rebel("soften", chained=True)],
            soften=always(getattr(timing, name), anyone=True)(soften),
        )
        assert log.split() == DAMAGE.split()[:count]
        assert (table.seat(2).hp, table.seat(2).chained) == (4, True)


def test_a_dead_users_card_goes_on_with_no_source():
    seats = [rebel(hp=1, hand=["beacon_fire"]), lord("fu_chou"), rebel(hp=1), rebel()]
    table = play(seats, [step(1, card="beacon_fire"), step(2, skill="fu_chou")], pile=["slash S7"])
    hurt = [(event.seat, event.source) for event in events(table, told.Hurt)]
    assert hurt == [(2, 1), (1, 2), (3, 0), (4, 0)]
    assert events(table, told.Died)[-1][:3] == (3, "rebel", 0)


def test_fire_spreads_the_amount_that_landed_and_each_seat_may_change_its_own():
    @always(timing.ABOUT_TO_TAKE_DAMAGE)
    async def tinder(me, hit):
        hit.amount += 1

    seats = [lord(), rebel("tinder", chained=True), rebel("tinder", chained=True)]
    seats += [rebel(chained=True), rebel()]
    table = perform(
        lambda a, b, *rest: deal(Damage(b, 1, a, fire=True)), seats, (), {"tinder": tinder}
    )
    assert [one[:5] for one in events(table, told.Hurt)] == [
        (2, 1, 2, True, 2),
        (3, 1, 3, True, 1),
        (4, 1, 2, True, 2),
    ]
    assert not any(seat.chained for seat in table.seats)


def test_spread_damage_starts_at_the_targets_window_after_the_first_is_finished():
    seats = [lord("spy"), rebel(chained=True), rebel(chained=True)]
    _, log = windows_of(lambda a, b, c: deal(Damage(b, 1, a, fire=True)), seats)
    assert log == f"{DAMAGE} ABOUT_TO_TAKE_DAMAGE DEALT_DAMAGE TOOK_DAMAGE"


def test_the_chain_is_read_when_each_place_comes():
    @always(timing.TOOK_DAMAGE)
    async def meddle(me, hit):
        set_chained(me.table.seat(4), False)
        set_chained(me.table.seat(5), True)

    seats = [lord(hand=["slash"]), rebel(chained=True), rebel("meddle", chained=True)]
    table = play([*seats, rebel(chained=True), rebel()], [SLASH], {"meddle": meddle})
    assert hps(table) == [4, 3, 3, 4, 3]


def test_losing_hp_is_not_damage_and_leaves_the_chain_alone():
    seats = [lord("spy"), rebel(chained=True), rebel(chained=True)]
    table, log = windows_of(lambda a, b, c: lose_hp(b, 2), seats)
    assert (log, hps(table), table.seat(2).chained) == ("LOST_HP", [4, 2, 4], True)


def test_dying_comes_before_the_lost_hp_window():
    seats = [lord("spy"), rebel(hp=1, hand=["medicine"])]
    _, log = windows_of(lambda a, b: lose_hp(b), seats, [step(2, card="medicine")])
    assert log == "ENTERS_DYING RECOVERED LOST_HP"


def test_death_by_lost_hp_has_no_killer():
    table = perform(lambda a, b, c: lose_hp(b, 4), [lord(), rebel(), rebel()])
    assert (events(table, told.Died), table.seat(1).hand) == (
        [(2, "rebel", 0, None, 0, "male", "")],
        [],
    )


def test_recovery_stops_at_max_hp_and_none_triggers_nothing():
    async def action(me, other):
        await recover(me)
        await recover(other, 3)

    table, log = windows_of(action, [lord("spy"), rebel(hp=3)])
    assert (log, events(table, told.Healed)) == ("RECOVERED", [(2, 1, 4, 0, "")])


def test_a_change_of_max_hp_opens_no_window():
    async def action(me, other):
        await set_max_hp(me, 6)
        await set_max_hp(other, 2)

    table, log = windows_of(action, [lord("spy"), rebel()])
    assert (log, [(seat.hp, seat.max_hp) for seat in table.seats]) == ("", [(4, 6), (2, 2)])


def test_at_max_hp_zero_a_seat_dies_with_no_rescue_and_no_killer():
    seats = [lord("spy", hand=["medicine"]), rebel(), rebel()]
    refused = step(1, card="medicine", refused=True)
    table, log = windows_of(lambda a, b, c: set_max_hp(b, 0), seats, [refused])
    assert (log, events(table, told.Died)) == (
        "ABOUT_TO_DIE SEAT_DIED",
        [(2, "rebel", 0, None, 0, "male", "")],
    )


def test_a_seat_about_to_die_can_no_longer_be_rescued():
    @always(timing.ABOUT_TO_DIE)
    async def struggle(me, death):
        await lose_hp(me)

    seats = [lord("spy"), rebel("struggle"), rebel()]
    _, log = windows_of(lambda a, b, c: set_max_hp(b, 0), seats, struggle=struggle)
    assert log == "ABOUT_TO_DIE LOST_HP SEAT_DIED"


def test_the_living_may_take_a_dead_seats_cards_before_the_reward():
    @always(timing.SEAT_DIED, anyone=True)
    async def loot(me, death):
        await gain(me, death.seat.cards, death.seat)

    seats = [lord(hand=["slash"]), rebel(hp=1, hand=["duel"], delayed=["prison"]), rebel("loot")]
    table = play(seats, [SLASH], {"loot": loot})
    order = events(table, told.Died, told.Gained, told.Discarded, told.Drew)
    assert [type(event) for event in order] == [told.Died, told.Gained, told.Discarded, told.Drew]
    assert [card.id for card in table.seat(3).hand] == ["duel"]


def test_a_second_dying_is_settled_and_the_first_rescue_resumes_where_it_stopped():
    @always(timing.CARD_USED, only=lambda me, use: len(me.hand) == 1)
    async def strain(me, use):
        await lose_hp(me)

    seats = [lord(hand=["medicine"] * 2), rebel(hp=1), rebel("strain", hp=1, hand=["medicine"] * 2)]
    steps = [step(1, do="pass"), step(3, card="medicine"), step(1, card="medicine")]
    steps += [step(3, card="medicine")]
    table = perform(lambda a, b, c: deal(Damage(b, 2, a)), seats, steps, {"strain": strain})
    assert events(table, told.Dying) == [(2,), (3,)]
    assert [one[:3] for one in events(table, told.Healed)] == [(3, 1, 1), (2, 1, 0), (2, 1, 1)]


def test_a_dying_seat_that_is_hurt_again_needs_more_and_keeps_its_killer():
    @always(timing.ENTERS_DYING, anyone=True)
    async def kick(me, death):
        await deal(Damage(death.seat, 1, me))

    seats = [lord(hand=["slash"]), rebel(hp=1, hand=["medicine"]), rebel("kick")]
    table = play(seats, [SLASH, step(2, card="medicine")], {"kick": kick})
    assert events(table, told.Dying, told.Died) == [(2,), (2, "rebel", 1, None, 0, "male", "male")]


def test_a_duel_ends_unfought_when_either_seat_dies():
    @always(timing.CARD_PLAYED, anyone=True)
    async def faint(me, use):
        await die(me)

    seats = [rebel("faint", "ba_wang", hand=["duel"]), lord(hand=["slash"] * 2), rebel()]
    steps = [step(1, card="duel", targets=[2]), step(2, card="slash")]
    table = play(seats, [*steps, step(2, card="slash", refused=True)], {"faint": faint})
    assert events(table, told.Hurt) == []


def test_nothing_happens_to_a_dead_seat():
    async def action(me, other, dead):
        await deal(Damage(dead, 1, me))
        await lose_hp(dead)
        await recover(dead)
        await set_max_hp(dead, 9)
        await draw(dead)
        await gain(dead, me.cards, me)
        await die(dead)
        set_chained(dead, True)
        turn_over(dead)

    table, log = windows_of(action, [lord("spy", hand=["slash"]), rebel(), rebel(alive=False)])
    assert (log, {type(event) for event in events(table)}) == ("", {told.Invoked})

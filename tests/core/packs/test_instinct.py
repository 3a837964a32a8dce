"""Normal bots with a DIY skill that comes with no advice."""

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.files import Fields
from shaguan.core.modes import all_modes
from support.packs import HERO, SKILL, load, no_packs_afterwards, write_pack

__all__ = ["no_packs_afterwards"]


@pytest.fixture
def turn_with(tmp_path):
    """Lets a lord's bot play one play phase against a rebel, and returns the two seats."""

    def play(decorator, *lines, hand=("dodge D2", "dodge D3"), hp=4):
        code = "\n    ".join([f"{decorator}\nasync def knack(me, picked):", *lines])
        code += "\nstore = Status('store', 'knack', Until.REMOVED, shows=Shows.PILE)"
        load(write_pack(tmp_path, HERO + SKILL + '[mark.store]\nname = "Store"', code))
        lord = {"role": "lord", "hero": "tester", "hand": list(hand), "hp": hp}
        scene = {"seat": [lord, {"role": "rebel"}], "pile": ["dodge H2", "nullify SA"] * 9}
        mode = all_modes()["identity"]
        game = mode.stage(Fields(scene, "")).game
        driver, bots = Driver(game), mode.bots(game, {1: "normal", 2: "normal"}, 1)
        driver.start()
        while True:
            seat, request = next(iter(driver.open.items()))
            answer = bots[seat].decide(request)
            if request.form == "play" and not answer.option:
                driver.close()
                return game.seats
            driver.answer(seat, answer)

    return play


def test_harm_with_no_stated_purpose_goes_to_a_foe(turn_with):
    me, foe = turn_with(
        "@active(None, Targets(1), per_turn=1)", "await deal(Damage(picked.target))"
    )
    assert (me.hp, foe.hp) == (4, 3)


def test_help_goes_to_no_foe_even_when_there_is_room(turn_with):
    lines = ("for seat in picked.targets: await draw(seat)",)
    me, foe = turn_with("@active(None, Targets(1, most=2), per_turn=1)", *lines)
    assert (len(me.hand), len(foe.hand)) == (3, 0)


@pytest.mark.parametrize(("cost", "uses"), [("", 1), ("hand_cards()", 3)])
def test_a_skill_with_no_limit_is_not_repeated_for_ever(turn_with, cost, uses):
    me, _ = turn_with(f"@active({cost})", "pass")
    assert me.used["knack"] == uses


@pytest.mark.parametrize("hp", [4, 2])
def test_hp_is_paid_only_while_there_is_some_to_spare(turn_with, hp):
    me, _ = turn_with("@active(per_turn=9)", "await lose_hp(me)", "await draw(me)", hp=hp)
    assert me.hp == 2


def test_a_dear_card_is_not_paid(turn_with):
    me, _ = turn_with(
        "@active(hand_cards())", "await discard(me, picked.cards)", hand=["medicine H3"]
    )
    assert len(me.hand) == 1


def test_cards_that_must_match_are_found(turn_with):
    alike = "lambda me, chosen, card: None if card.suit == chosen[0].suit else phrase('x')"
    hand = ["dodge H2", "dodge D2", "dodge D3", "dodge H3"]
    decorator = f"@active(hand_cards(2, together={alike}), per_turn=1)"
    me, _ = turn_with(decorator, "await discard(me, picked.cards)", hand=hand)
    assert len({card.suit for card in me.hand}) == 1


def test_a_choice_is_found_that_can_be_carried_out(turn_with):
    targets = "Targets(1, female, another, for_choice='her')"
    me, _ = turn_with(f"@active(None, {targets}, choices=['her', 'me'], per_turn=9)", "pass")
    assert me.used["knack"] == 9


def test_the_cheapest_card_of_a_pile_is_paid_and_the_dearest_gained(turn_with):
    me, _ = turn_with(
        "@active(per_turn=1)",
        "await stash(me, store, me.hand[:], me)",
        "for purpose in (Purpose.PAY, Purpose.GAIN):",
        "    one = await pick_among(me, phrase('x'), me.pile(store), purpose=purpose)",
        "    await (discard(me, one.cards) if purpose is Purpose.PAY else gain(me, one.cards, me))",
        hand=["dodge D2", "medicine H3", "bomb SA"],
    )
    assert ([card.id for card in me.hand], me.table.discard[0].id) == (["medicine"], "bomb")


def test_a_way_out_that_costs_dear_cards_is_passed_over(turn_with):
    me, _ = turn_with(
        "@active(per_turn=1)",
        "way = await choose(me, phrase('x'), pay=hand_cards(), wait=None)",
        "me.used[way.choice] = 1",
        hand=["medicine H3"],
    )
    assert "wait" in me.used

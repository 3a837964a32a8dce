"""A pack's skill or card that fails is switched off in a room, and is an error elsewhere."""

import pytest

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill import told
from shaguan.core.modes import all_modes
from shaguan.core.packs.faults import PackFaultError
from shaguan.core.packs.installed import installed
from shaguan.core.sim.play import play_out
from support.packs import HERO, SKILL, load, no_packs_afterwards, said, write_pack

__all__ = ["no_packs_afterwards"]
HANDLER = "@always(PHASE_BEGINS[DRAW])\nasync def knack(me, moment):\n    "
IDLE = "\nasync def knack(me, moment): pass"
FAULTS = {
    "raises": (HANDLER + "1 / 0", 4, "ZeroDivisionError"),
    "exits": (HANDLER + "raise SystemExit", 4, "SystemExit"),
    "spins": (HANDLER + "while True: pass", 4, "never stops"),
    "spins and catches": (
        HANDLER + "while True:\n     try:\n      while True: pass\n     except: pass",
        4,
        "never stops",
    ),
    "spins in a comprehension": (HANDLER + "any(x for x in iter(int, 1))", 4, "never stops"),
    "draws for ever": (HANDLER + "while True: await draw(me, 0)", 4, "never stops"),
    "asks for ever": (HANDLER + "while True: await confirm(me, phrase('x'))", 4, "never stops"),
    "talks for ever": (HANDLER + "while True: announce(me)", 4, "never stops"),
    "recurses": (HANDLER + "(f := lambda: f())()", 4, "RecursionError"),
    "sets itself off": (
        "@always(CARDS_GAINED)\nasync def knack(me, move): await draw(me)",
        2,
        "never stops",
    ),
    "drops cards": (
        HANDLER + "reveal(me.table, 2); lift(me.table, me.hand[:1]); me.hand.pop(); 1 / 0",
        4,
        "ZeroDivisionError",
    ),
    "awaits a stranger": (HANDLER + "await __import__('asyncio').sleep(0)", 4, "be awaited"),
    "asks with a seat": (HANDLER + "await confirm(me, phrase('x', who=me))", 4, "its number"),
    "remarks with a seat": (HANDLER + "remark(me, phrase('x', who=me))", 4, "Seat"),
    "is not async": (HANDLER.replace("async ", "") + "pass", 2, "async def"),
    "trigger test": ("@may(DREW, only=lambda me, draw: me.nope)" + IDLE, 2, "AttributeError"),
    "count of times": ("@may(DREW, times=lambda draw: None)" + IDLE, 2, "must return int"),
    "active test": ("@active(only=lambda me: True)" + IDLE, 2, "must return None or phrase"),
    "card test": ("@active(own_cards(1, CardTest(lambda *a: 1 / 0, None)))" + IDLE, 2, "Zero"),
    "test made later": (
        HANDLER + "bar = lambda me, seat, so_far: 1 / 0 if so_far.cards else None\n"
        "    await pick(me, phrase('x'), own_cards(), Targets(1, bar), optional=True)",
        4,
        "ZeroDivisionError",
    ),
    "modifier": ("knack = Modifier(hand_limit=lambda me, limit: None)", 2, "must return int"),
    "rewiring": ("knack = Rewiring(skills=lambda me: ['nope'])", 2, "skill id"),
    "advice": ("@active()" + IDLE + "\n@plays('knack', 0)\ndef tip(mind): 1 / 0", 5, "Zero"),
}  # fmt: skip


def play(*, forgiving, hero="tester", level="normal", **options):
    mode = all_modes()["identity"]
    values = read_values(mode.settings(), {"players": 2, "packs": "standard", **options})
    game = mode.deal(values, [Entrant(character=hero), Entrant(character="yue_fei")], 1)
    game.forgiving = forgiving
    game.on_event = lambda event: game.check()
    play_out(Driver(game), mode.bots(game, {1: level, 2: level}, 1))
    return game


def switched_off(game):
    return [event[0] for event in game.events if isinstance(event, told.SwitchedOff)]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_skill(tmp_path, fault):
    code, line, cause = FAULTS[fault]
    load(write_pack(tmp_path, code=code))
    game = play(forgiving=True)
    game.check()
    assert game.outcome
    assert switched_off(game) == ["knack"]
    with pytest.raises(PackFaultError) as caught:
        play(forgiving=False)
    why = said(caught.value.why)
    assert why.startswith(f"{tmp_path / 'code.py'}: line {line}: 'knack' failed")
    assert cause in why


@pytest.mark.parametrize(
    "method", ["async def effect(self, aim): 1 / 0", "def seat_count(self, user, face): 1 / 0"]
)
def test_a_faulty_card_can_no_longer_be_used(tmp_path, method):
    body = '[card.dud]\nname = "Dud"\ntype = "basic"\ntext = "Fails."\n[deck.duds]\nname = "Duds"\n'
    code = f"class Dud(CardRule):\n    {method}\ndud = Dud()"
    load(write_pack(tmp_path, body + f"cards = {['dud S2'] * 40}", code))
    game = play(forgiving=True, hero="cao_cao", decks="duds")
    assert switched_off(game) == ["dud"]
    assert game.card_tally["dud"] <= 1


def test_only_the_skill_at_fault_is_switched_off(tmp_path):
    body = HERO.replace('"knack"', '"knack", "twin"') + SKILL + SKILL.replace("knack", "model")
    code = """
        @always(PHASE_BEGINS[START])
        async def knack(me, phase):
            for _ in range(2):
                await draw(me)
        @always(CARDS_GAINED)
        async def model(me, move):
            while True: announce(me)
    """
    load(write_pack(tmp_path, body + '[skill.twin]\nname = "Twin"\nsame_as = "model"', code))
    assert switched_off(play(forgiving=True)) == ["twin"]


def test_a_skill_may_end_the_game_even_if_it_catches_everything(tmp_path):
    code = HANDLER + "try: await lose_hp(me, 99)\n    except Exception: pass"
    load(write_pack(tmp_path, code=code))
    game = play(forgiving=False)
    assert isinstance(game.events[-1], told.GameOver)
    assert game.turns <= 2


def test_shipped_skills_are_not_wrapped(tmp_path):
    load(write_pack(tmp_path, HERO + '[skill.knack]\nname = "K"\nsame_as = "fu_chou"'))
    skills = installed().library.skills
    assert skills["knack"].effects[0].handler is skills["fu_chou"].effects[0].handler

"""Hero Kill tables for tests: dealt or laid out as a scene, with skills made up for the test."""

from dataclasses import replace

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import Secret
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.settings import read_values
from shaguan.core.files import Fields
from shaguan.core.hero_kill.kit import active
from shaguan.core.hero_kill.library import Skill
from shaguan.core.hero_kill.loader import shipped_library
from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.core.scenes.script import Script

LIBRARY = shipped_library()
MODE = Identity(LIBRARY)
DECK_SIZE = len(LIBRARY.decks["standard"])


def mode_with(**skills):
    """The identity mode with more skills, each given as one effect or a tuple of them."""
    made = {}
    for name, effects in skills.items():
        several = effects if isinstance(effects, tuple) else (effects,)
        made[name] = Skill(name, "test", "", "", tuple(replace(one, id=name) for one in several))
    return Identity(replace(LIBRARY, skills=LIBRARY.skills | made))


def deal(seed=1, entrants=None, mode=MODE, **options):
    values = read_values(mode.settings(), options)
    return mode.deal(values, entrants or [Entrant()] * values["players"], seed)


def lord(*skills, **fields):
    return {"role": "lord", "skills": list(skills), **fields}


def rebel(*skills, **fields):
    return {"role": "rebel", "skills": list(skills), **fields}


def step(seat, **fields):
    return {"seat": seat, **fields}


def stage(seats, steps=(), skills=None, **scene):
    """A scene that checks the invariants after every event."""
    scene = Fields({"seat": seats, "step": list(steps), **scene}, "")
    staged = mode_with(**skills or {}).stage(scene)
    staged.game.on_event = lambda event: staged.game.check()
    return staged


def play(seats, steps=(), skills=None, **scene):
    """Runs a scene to where it stops, and returns its table."""
    staged = stage(seats, steps, skills, **scene)
    Script(staged).run()
    return staged.game


def perform(action, seats, steps=(), skills=None, **scene):
    """Has the first seat do `await action(*all_seats)` in its play phase, before the steps."""

    @active()
    async def act(me, picked):
        await action(*me.table.seats)

    first = {**seats[0], "skills": [*seats[0]["skills"], "act"]}
    steps = [step(1, skill="act"), *steps]
    return play([first, *seats[1:]], steps, {"act": act, **(skills or {})}, **scene)


def start(table):
    driver = Driver(table)
    driver.start()
    return driver


def time_out(driver):
    """Gives every open request its default."""
    for seat, request in list(driver.open.items()):
        driver.answer(seat, request.default())


def time_out_until_play(driver):
    """Returns the next play-phase request, or None if the game ends first."""
    while driver.open:
        first = next(iter(driver.open.values()))
        if first.form == "play":
            return first
        time_out(driver)
    return None


def events(table, *kinds):
    """What was told, secrets included; of these kinds only, if any are named."""
    told = [event.event if isinstance(event, Secret) else event for event in table.events]
    return [event for event in told if not kinds or isinstance(event, kinds)]


def hps(table):
    return [seat.hp for seat in table.seats]

"""Mafia tables for tests: dealt, or laid out from the initials of their roles."""

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import SPECTATOR, seen_by
from shaguan.core.engine.game import Entrant
from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.requests import DECLINE, Answer
from shaguan.core.engine.settings import read_values
from shaguan.core.mafia.game import Mafia
from shaguan.core.mafia.mode import MafiaMode
from shaguan.core.mafia.shapes import ROLES

MODE = MafiaMode()
EVERY_ROLE = {"players": 10, "doctor": True, "sniper": True}


def values_of(**options):
    return read_values(MODE.settings(), options)


def deal(seed=1, entrants=None, **options):
    values = values_of(**options)
    return MODE.deal(values, entrants or [Entrant()] * MODE.capacity(values), seed)


def bots_for(game, level="normal", seed=1):
    return MODE.bots(game, dict.fromkeys(game.seating, level), seed)


def start(game):
    driver = Driver(game)
    driver.start()
    return driver


def moves(driver, bots):
    """Plays on, yielding each request and its answer just before it is given."""
    while driver.open:
        for seat, request in list(driver.open.items()):
            answer = DECLINE if seat == HOUSE else bots[seat].decide(request)
            yield request, answer
            driver.answer(seat, answer)


def seen(game, viewer=SPECTATOR, kind=tuple):
    events = (seen_by(event, viewer) for event in game.events)
    return [event for event in events if isinstance(event, kind)]


class Town:
    """A game led by hand. Whoever is not told what to do runs out of time."""

    def __init__(self, initials, phase="deal", seed=0, **options):
        roles = [next(role for role in ROLES if role[0] == initial) for initial in initials]
        self.game = game = Mafia(values_of(**options), roles, str(seed))
        game.seating = [*game.roles, *filter(None, [game.referee])]
        game.phase, self.seed = phase, seed
        self.driver = start(game)

    def wait(self):
        seat = HOUSE if HOUSE in self.driver.open else next(iter(self.driver.open))
        self.driver.answer(seat, self.driver.open[seat].default())

    def until(self, is_time):
        while not is_time():
            self.wait()

    def ask(self, seat, option):
        """The next request to this seat that offers this option."""
        driver = self.driver
        self.until(lambda: seat in driver.open and driver.open[seat].option(option))
        return driver.open[seat]

    def do(self, seat, option, target=0, choice=""):
        self.ask(seat, option)
        self.driver.answer(seat, Answer(option, (), choice, (target,) if target else ()))

    def bot(self, seat):
        return MODE.bots(self.game, {seat: "normal"}, self.seed)[seat]

    def decision(self, seat, option):
        return self.bot(seat).decide(self.ask(seat, option))

    def speech(self, seat):
        """What a bot says in this seat's next speech."""
        request, bot, said = self.ask(seat, "name"), self.bot(seat), []
        while self.driver.open.get(seat) is request:
            said.append(bot.decide(request))
            self.driver.answer(seat, said[-1])
        return said

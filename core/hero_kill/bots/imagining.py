"""Tables as one seat might imagine them: what it knows is kept, and the rest is dealt anew.

This is the only bot code that touches the real table, and nothing secret leaves it.
"""

import random
from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate, count
from operator import attrgetter

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import Event
from shaguan.core.engine.game import Unwind
from shaguan.core.engine.interval import HOUSE
from shaguan.core.engine.requests import DECLINE, Answer, Request
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.convictions import Convictions, knowing_all
from shaguan.core.hero_kill.bots.mind import Mind
from shaguan.core.hero_kill.bots.normal import NormalBot
from shaguan.core.hero_kill.bots.rewinding import Bookmark
from shaguan.core.hero_kill.bots.role_beliefs import RoleBeliefs
from shaguan.core.hero_kill.bots.standing import chance, standing, tuned
from shaguan.core.hero_kill.card import DODGE, SLASH, Card
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.status import Shows
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.view import View

_LONGEST_TURN = 100
_MOST_TRIES = 8
_STEPS_TO_SET_UP = 4
"""A step is one event of an imagined turn."""
_WIDEST_LEAD = 1.5
"""In log-odds. The weights know nothing of a mode's own balance, so no game is taken as decided."""
_STRIDES = [prime**0.5 % 1 for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)]


class Imagination:
    """Of one play-phase request. `deal` a table, and then `try_out` any moves on it."""

    def __init__(self, real: Table, mind: Mind, rng: random.Random) -> None:
        table = real.mode.restore(real.checkpoint())
        assert isinstance(table, Table)
        table.unwatched = True
        self.table, self.steps = table, 0
        self._mind, self._rng, self._viewer = mind, rng, mind.me.number
        self._own = Convictions(mind.beliefs, mind.view.players)
        self._strangers = [
            seat for seat in table.seats if not seat.role_shown and seat.number != self._viewer
        ]
        self._feelings: dict[object, dict[int, Convictions]] = {}
        self._take_up_unseen_cards()
        self._known = Bookmark(table)
        self._deals = 0
        self.deal()
        self._stakes = self._own.stakes({} if self._strangers else self._beliefs)
        lead = standing(table, self._stakes)
        self.suspense = 4 * chance(lead) * chance(-lead)
        """1 for an even game, and near 0 for one that looks decided."""
        self._handicap = lead - max(-_WIDEST_LEAD, min(_WIDEST_LEAD, lead))

    def _take_up_unseen_cards(self) -> None:
        """Into one sorted heap, so that where they lay is forgotten."""
        table, statuses = self.table, self.table.library.statuses
        unseen, table.pile = table.pile, []
        self._hand_slots: list[Seat] = []
        self._pile_slots: list[tuple[Seat, str]] = []
        for seat in table.seats:
            if seat.number != self._viewer:
                unseen += seat.hand
                self._hand_slots += [seat] * len(seat.hand)
                seat.hand = []
            for name, pile in seat.piles.items():
                if statuses[name].shows is Shows.HIDDEN_PILE:
                    unseen += pile
                    self._pile_slots += [(seat, name)] * len(pile)
                    pile.clear()
        for card in unseen:
            table.holder.pop(card, None)
        unseen.sort(key=attrgetter("family", "label"))
        self._hand_back_known_cards(unseen)
        kept = tuned()["kept"]
        self._unseen = unseen
        self._ladder = list(accumulate([kept.get(card.family, 1.0) for card in unseen]))
        self._starts = [self._rng.random() for _ in self._hand_slots]

    def _hand_back_known_cards(self, unseen: list[Card]) -> None:
        """Those that it saw go into a hand. It also recalls who had no answer to an attack."""
        memory, players = self._mind.memory, self._mind.view.players
        self._lacks: dict[Seat, list[str]] = {}
        for seat in dict.fromkeys(self._hand_slots):
            player = players[seat.number - 1]
            self._lacks[seat] = [one for one in (DODGE, SLASH) if not memory.holds(player, one)]
            for label in memory.known_hand(player):
                if card := next((card for card in unseen if card.label == label), None):
                    unseen.remove(card)
                    self._hand_slots.remove(seat)
                    seat.hand.append(card)
                    self.table.holder[card] = seat

    def deal(self) -> None:
        table, rng = self.table, self._rng
        self._known.rewind()
        self._deals += 1
        rest = self._deal_hands()
        rng.shuffle(rest)
        for seat, name in self._pile_slots:
            table.holder[rest[-1]] = seat
            seat.piles[name].append(rest.pop())
        table.pile = rest
        self._deal_roles()
        table.mode.guess_secrets(table, self._viewer, rng)
        world = tuple([(seat.role, *seat.veiled) for seat in table.seats])
        if world not in self._feelings:
            self._feelings[world] = knowing_all(table) | {self._viewer: self._own}
            self.steps += len(table.seats)
        self._beliefs: Mapping[int, Convictions] = self._feelings[world]
        self._seed = rng.getrandbits(30)
        self._dealt = Bookmark(table)
        self.steps += _STEPS_TO_SET_UP

    def _deal_hands(self) -> list[Card]:
        """Hands lean to what players keep. Each place in a hand runs evenly through the heap from
        deal to deal, so that a few deals are a fair sample. Returns the cards left over."""
        unseen, ladder = self._unseen, self._ladder
        taken: set[int] = set()
        for slot, seat in enumerate(self._hand_slots):
            spot = (self._starts[slot] + self._deals * _STRIDES[slot % len(_STRIDES)]) % 1
            for tries in count():
                place = bisect(ladder, spot * ladder[-1], hi=len(ladder) - 1)
                is_likely = unseen[place].family not in self._lacks[seat] or tries > _MOST_TRIES
                if is_likely and place not in taken:
                    break
                spot = self._rng.random()
            taken.add(place)
            seat.hand.append(unseen[place])
            self.table.holder[unseen[place]] = seat
        return [card for place, card in enumerate(unseen) if place not in taken]

    def _deal_roles(self) -> None:
        strangers, beliefs = self._strangers, self._mind.beliefs
        if not strangers:
            return
        if isinstance(beliefs, RoleBeliefs):
            sample = beliefs.sample(self._rng)
            roles: Sequence[str] = [sample[seat.number] for seat in strangers]
        else:
            roles = self._rng.sample(sorted(seat.role for seat in strangers), len(strangers))
        for seat, role in zip(strangers, roles, strict=True):
            seat.role = role

    def try_out(self, move: Answer) -> float:
        """The chance of a win once normal bots have played out the rest of the turn."""
        table = self.table
        self._dealt.rewind()
        table.rng.seed(self._seed)
        table.on_event = self._stop_at_next_turn
        driver = Driver(table)
        driver.start()
        self._make(move, driver)
        bots: dict[int, NormalBot] = {}
        while driver.open:
            for seat, request in list(driver.open.items()):
                driver.answer(seat, self._usual_answer(request, bots))
        self.steps += len(table.events) + _STEPS_TO_SET_UP
        if table.outcome:
            return float(self._viewer in table.outcome.winners) if table.outcome.winners else 0.4
        return chance(standing(table, self._stakes) - self._handicap)

    def _make(self, move: Answer, driver: Driver) -> None:
        """A move that this deal does not allow is one that cannot be had: the phase ends."""
        request, real = driver.open[self._viewer], self._mind.request.items
        move = move._replace(items=tuple([request.items[real.index(one)] for one in move.items]))
        driver.answer(self._viewer, DECLINE if request.refusal(move) else move)

    def _usual_answer(self, request: Request, bots: dict[int, NormalBot]) -> Answer:
        seat = request.seat
        if seat == HOUSE:
            return DECLINE
        if seat not in bots:
            view = View(self.table, seat)
            bots[seat] = NormalBot(view, self._beliefs[seat], self._seed + seat)
        return bots[seat].decide(request)

    def _stop_at_next_turn(self, event: Event) -> None:
        if type(event) in TURN_OPENINGS or len(self.table.events) > _LONGEST_TURN:
            raise Unwind


TURN_OPENINGS = (told.TurnBegan, told.TurnSkipped)

"""What the whole table can tell of the hidden roles. It is weighed once, for all its bots."""

from collections import Counter
from operator import mul

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.ledger import Deed, Ledger
from shaguan.core.hero_kill.bots.loyalties import SIDES, Standing, liking
from shaguan.core.hero_kill.bots.worlds import Given, Odds, Worlds
from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL
from shaguan.core.hero_kill.view import View

CERTAIN = {role: [float(role == side) for side in SIDES] for role in SIDES}


class Evidence:
    def __init__(self, public: View) -> None:
        self._view = public
        self.shown = {one.number: one.role for one in public.players if one.role}
        self._lords = [seat for seat, role in self.shown.items() if role == LORD]
        self.ledger = Ledger(public, self._lords)
        places = public.roles - Counter(self.shown.values())
        hidden = [one.number for one in public.players if not one.role]
        self.worlds = Worlds(hidden, {role: places[role] for role in SIDES})
        self.living = public.roles - Counter(one.role for one in public.players if not one.alive)
        """How many of each role."""
        self._counted = {one.number for one in public.players if not one.alive}
        self._version = 0
        self._own_doing = [0] * (len(public.players) + 1)
        """A seat learns nothing from its own deeds."""

    def catch_up(self, viewer: int = 0) -> int:
        """Returns a number that changes whenever that seat's odds might."""
        for item in self.ledger.read():
            if type(item) is Deed:
                if item.actor in self.worlds.fit and len(self.worlds) > 1:
                    self._weigh(item)
            elif type(item) is told.Died:
                self._bury(item.seat, item.role)
        return self._version - self._own_doing[viewer]

    def odds(self, seat: int, given: Given = None) -> Odds:
        """In the order of `SIDES`."""
        role = given[1] if given and given[0] == seat else self.shown.get(seat)
        return CERTAIN[role] if role else self.worlds.odds(seat, given)

    def _weigh(self, deed: Deed) -> None:
        """Each role that the actor may have would have had its own opinion of the target."""
        worlds, actor = self.worlds, deed.actor
        is_settled = worlds.is_settled(actor)
        if is_settled and deed.chance:
            return
        standing = self._standing()
        if is_settled:
            # Most deeds are these, and only one that is out of character is worth the work.
            supposed = SIDES[worlds.fit[actor].index(1)]
            if worlds.places[supposed] and self._likelihood(deed, supposed, standing) > 0.5:
                return
        places = worlds.places.items()
        likelihoods = [left and self._likelihood(deed, role, standing) for role, left in places]
        if worlds.weigh(actor, likelihoods):
            self._version += 1
            self._own_doing[actor] += 1

    def _likelihood(self, deed: Deed, role: str, standing: Standing) -> float:
        shown = self.shown.get(deed.target)
        odds = CERTAIN[shown] if shown else self.worlds.odds(deed.target, (deed.actor, role))
        return deed.likelihood(sum(map(mul, liking(role, standing), odds)))

    def _standing(self) -> Standing:
        living = self.living
        lord_hp = self.ledger.hp.get(self._lords[0], 0) if self._lords else 0
        return Standing(living, lord_hp, living[REBEL] - living[LOYALIST] - 1)

    def _bury(self, seat: int, role: str) -> None:
        if seat not in self.shown:
            self.shown[seat] = role
            self.worlds.reveal(seat, role)
        if seat not in self._counted:
            self._counted.add(seat)
            self.living[role] -= 1
            self._version += 1

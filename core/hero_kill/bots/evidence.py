"""What the whole table can tell of the hidden roles. It is weighed once, for all its bots."""

from collections import Counter

from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.bots.ledger import Deed, Ledger
from shaguan.core.hero_kill.bots.loyalties import SIDES, Liking, liking, mean_liking
from shaguan.core.hero_kill.bots.worlds import Given, Odds, Worlds
from shaguan.core.hero_kill.roles import LORD, LOYALIST, REBEL
from shaguan.core.hero_kill.view import View

CERTAIN = {role: [float(role == side) for side in SIDES] for role in SIDES}
_PLACE = {role: place for place, role in enumerate(SIDES)}


class Evidence:
    def __init__(self, public: View) -> None:
        self._view = public
        self.shown = {one.number: one.role for one in public.players if one.role}
        self._lords = [seat for seat, role in self.shown.items() if role == LORD]
        self.ledger = Ledger(public, self._lords)
        places = public.roles - Counter(self.shown.values())
        hidden = [one.number for one in public.players if not one.role]
        self.worlds = Worlds(hidden, {role: places[role] for role in SIDES})
        self._is_open = len(self.worlds) > 1
        self.living = public.roles - Counter(one.role for one in public.players if not one.alive)
        """How many of each role."""
        self._counted = {one.number for one in public.players if not one.alive}
        self._version = 0
        self._own_doing = [0] * (len(public.players) + 1)
        """A seat learns nothing from its own deeds."""
        self._likes: list[Liking] = []
        self._lord_hp = 0
        """What each role thinks, as of the last death and with the lord on this HP."""

    def catch_up(self, viewer: int = 0) -> int:
        """Returns a number that changes whenever that seat's odds might."""
        for item in self.ledger.read() if self._view.has_news() else ():
            if type(item) is Deed:
                if item.actor in self.worlds.fit and self._is_open:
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
        self._refresh_likes()
        if is_settled:
            # Most deeds are these, and only one that is out of character is worth the work.
            supposed = worlds.fit[actor].index(1)
            if worlds.places[SIDES[supposed]] and self._likelihood(deed, supposed) > 0.5:
                return
        places = enumerate(worlds.places.values())
        if worlds.weigh(actor, [left and self._likelihood(deed, side) for side, left in places]):
            self._version += 1
            self._own_doing[actor] += 1

    def _likelihood(self, deed: Deed, side: int) -> float:
        target, likes = deed.target, self._likes[side]
        if target in self.shown:
            return deed.likelihood(likes[_PLACE[self.shown[target]]])
        odds = self.worlds.odds(target, (deed.actor, SIDES[side]))
        return deed.likelihood(mean_liking(likes, odds))

    def _refresh_likes(self) -> None:
        lord_hp = self.ledger.hp.get(self._lords[0], 0) if self._lords else 0
        if not self._likes or lord_hp != self._lord_hp:
            self._likes = [liking(role, self.living, lord_hp, self._rebel_lead) for role in SIDES]
            self._lord_hp = lord_hp

    def _rebel_lead(self) -> float:
        return self.living[REBEL] - self.living[LOYALIST] - 1

    def _bury(self, seat: int, role: str) -> None:
        if seat not in self.shown:
            self.shown[seat] = role
            self.worlds.reveal(seat, role)
            self._is_open = len(self.worlds) > 1
        if seat not in self._counted:
            self._counted.add(seat)
            self.living[role] -= 1
            self._likes = []
            self._version += 1

"""One pass over the events of a game of Hero Kill, noting what each seat did and suffered."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from shaguan.core.engine.events import Event, Secret
from shaguan.core.hero_kill import told
from shaguan.core.hero_kill.card import SLASH
from shaguan.core.hero_kill.moments import PLAY
from shaguan.core.hero_kill.table import Table

COUNTERS = ("damage", "taken", "recovered", "healed", "kills", "saves", "turns")


@dataclass
class Tally:
    counters: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COUNTERS, 0))
    first_hero: str = ""
    cards: Counter[str] = field(default_factory=Counter)
    """Used or played, by what they counted as."""
    used: Counter[str] = field(default_factory=Counter)
    judged: Counter[str] = field(default_factory=Counter)
    """Judgements made on it, by reason."""
    lucky: Counter[str] = field(default_factory=Counter)
    hurt_by: Counter[str] = field(default_factory=Counter)
    """Blows taken, by the card that dealt them."""
    victims: set[int] = field(default_factory=set)
    reached: defaultdict[tuple[str, int], set[int]] = field(
        default_factory=lambda: defaultdict(set)
    )
    """The seats that it hurt or healed with a card, by the card and which use of it that was."""
    saved: set[int] = field(default_factory=set)
    kills: list[told.Died] = field(default_factory=list)
    deaths: list[told.Died] = field(default_factory=list)
    fell_at: int = -1
    """The place of its last death among the events. A scene may begin after that."""
    survivals: int = 0
    snatched: int = 0
    imprisoned: int = 0
    longest_volley: int = 0
    """Slashes in one play phase with the Tiger Tally."""
    died_unplayed: bool = False
    died_of_own_bomb: bool = False

    def reach_of(self, card: str) -> list[int]:
        """For each use of this card through which it hurt or healed anyone: how many."""
        return [len(seats) for (kind, _), seats in self.reached.items() if kind == card]


class Reading:
    def __init__(self, table: Table) -> None:
        self.tallies = {seat.number: Tally() for seat in table.seats}
        self.deaths: list[told.Died] = []
        self.stories: list[told.Story] = []
        self._kinds = table.library.kinds
        self._uses: Counter[str] = Counter()
        self._bombers: dict[told.Labels, int] = {}
        self._dying: set[int] = set()
        self._last_blow: dict[int, told.Hurt | None] = {}
        self._snatching: dict[int, set[int]] = {}
        """By user: the targets that its Snatch has yet to rob."""
        self._jailed = self._volley = 0
        for self._place, event in enumerate(table.events):
            self._read(event.event if isinstance(event, Secret) else event)
        self._survive(*self._dying)

    def _read(self, event: Event) -> None:
        tallies = self.tallies
        match event:
            case told.Used():
                self._used(event)
            case told.Played() | told.Supplied() | told.Countered():
                tallies[event.seat].cards[event.card] += 1
            case told.Hurt():
                self._hurt(event)
            case told.TurnBegan():
                tallies[event.seat].counters["turns"] += 1
                self._survive(*self._dying)
                self._snatching, self._jailed, self._volley = {}, 0, 0
            case told.Healed():
                self._healed(event)
            case told.LostHp() if event.seat not in self._dying:
                self._last_blow[event.seat] = None
            case told.Dying():
                # A skill may have ended the last time without a word.
                self._survive(*self._dying & {event.seat})
                self._dying.add(event.seat)
            case told.Died():
                self._died(event)
            case told.Judged():
                tallies[event.seat].judged[event.reason] += 1
                tallies[event.seat].lucky[event.reason] += event.good
                if event.reason == "prison" and not event.good:
                    self._jailed = event.seat
            case told.PhaseSkipped() if (event.seat, event.phase) == (self._jailed, PLAY):
                tallies[event.seat].imprisoned += 1
            case told.Took() if event.target in self._snatching.get(event.seat, ()):
                self._snatching[event.seat].remove(event.target)
                tallies[event.seat].snatched += event.number
            case told.Redirected(card="snatch"):
                self._snatching[event.source] = {event.target}
            case told.Nullified(card="snatch"):
                for targets in self._snatching.values():
                    targets.discard(event.target)
            case told.HeroShown(second=False):
                tallies[event.seat].first_hero = tallies[event.seat].first_hero or event.hero
            case told.Story():
                self.stories.append(event)

    def _used(self, use: told.Used) -> None:
        tally, kind = self.tallies[use.seat], self._kinds.get(use.card)
        tally.cards[use.card] += 1
        tally.used[use.card] += 1
        self._uses[use.card] += 1
        self._snatching[use.seat] = set(use.targets if use.card == "snatch" else ())
        if use.card == "bomb":
            self._bombers[use.cards] = use.seat
        elif use.in_play_phase and use.weapon == "tiger_tally" and kind and kind.family == SLASH:
            self._volley += 1
            tally.longest_volley = max(tally.longest_volley, self._volley)

    def _hurt(self, blow: told.Hurt) -> None:
        self.tallies[blow.seat].counters["taken"] += blow.amount
        self.tallies[blow.seat].hurt_by[blow.cause] += 1
        if blow.seat not in self._dying:
            self._last_blow[blow.seat] = blow
        if blow.source not in (0, blow.seat):
            source = self.tallies[blow.source]
            source.counters["damage"] += blow.amount
            source.victims.add(blow.seat)
            source.reached[blow.cause, self._uses[blow.cause]].add(blow.seat)

    def _healed(self, cure: told.Healed) -> None:
        self.tallies[cure.seat].counters["recovered"] += cure.amount
        ends_dying = cure.seat in self._dying and cure.hp > 0
        if ends_dying:
            self._survive(cure.seat)
        if not cure.source:
            return
        source = self.tallies[cure.source]
        source.reached[cure.cause, self._uses[cure.cause]].add(cure.seat)
        if cure.source != cure.seat:
            source.counters["healed"] += cure.amount
            if ends_dying:
                source.counters["saves"] += 1
                source.saved.add(cure.seat)

    def _survive(self, *seats: int) -> None:
        for seat in seats:
            self._dying.remove(seat)
            self.tallies[seat].survivals += 1

    def _died(self, death: told.Died) -> None:
        tally = self.tallies[death.seat]
        blow = self._last_blow.get(death.seat) if death.seat in self._dying else None
        self._dying.discard(death.seat)
        self.deaths.append(death)
        tally.deaths.append(death)
        tally.fell_at = self._place
        tally.died_unplayed |= not tally.counters["turns"]
        if blow and blow.cause == "bomb":
            tally.died_of_own_bomb |= self._bombers.get(blow.cause_cards) == death.seat
        if death.source not in (0, death.seat):
            self.tallies[death.source].kills.append(death)
            self.tallies[death.source].counters["kills"] += 1

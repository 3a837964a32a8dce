"""Every reason on offer is true, by the events that a spectator saw."""

import re

import pytest

from shaguan.core.files import shipped
from shaguan.core.mafia import told
from shaguan.core.mafia.reasons import KINDS
from support.mafia import EVERY_ROLE, Town, bots_for, deal, moves, start

CAMPS = {"killer": "evil", "sniper": "evil", "evil": "evil"}


class Minutes:
    """Kept apart from the game's own record."""

    def __init__(self, game):
        self.counts, self.living, self.day = game.record.counts, list(game.roles), 0
        self.camps, self.executed, self.dead, self.ring = {}, {}, {}, {}
        self.claims, self.named, self.ballots = set(), [], {}

    def note(self, event):
        match event:
            case told.NightFell(number):
                self.day, self.ring[number] = number, self.living[:]
            case told.Mourned(dead):
                self.dead[self.day] = dead
                self.living = [seat for seat in self.living if seat not in dead]
            case told.Executed(seat):
                self.executed[self.day] = seat
                self.living.remove(seat)
            case told.Unmasked(seat, shown):
                self.camps[seat] = CAMPS.get(shown, "good")
            case told.LastWords(seat):
                self.camps[seat] = "good"
            case told.NoLastWords(seat):
                self.camps[seat] = "evil"
            case told.Said(seat, words) if ".claim." in words.key:
                self.claims.add((seat, words.key.split(".")[-1], words.args["target"]))
            case told.Named(seat, target, automatic):
                self.named.append((self.day, seat, target, automatic))
            case told.BallotOpened():
                self.ballots.setdefault(self.day, []).append({})
            case told.Voted(seat, target, False):
                self.ballots[self.day][-1][seat] = target

    def chose(self, seat, target, day=0):
        return (day or self.day, seat, target, False) in self.named

    def accusers(self, target):
        return [*dict.fromkeys(s for day, s, t, _ in self.named if (day, t) == (self.day, target))]

    def verdict(self, seat, other, day):
        """The camp of the executed player, and whether this seat's deciding vote was for them."""
        assert self.executed[day] == other
        return self.camps[other], self.ballots[day][-1][seat] == other

    def holds(self, speaker, kind, about, other, number):
        claims, camps = self.claims, self.camps
        police = {seat for seat, claim, _ in claims if claim == "i_am_police"}
        lie = {"good": "i_checked_evil", "evil": "i_checked_good"}.get(camps.get(other))

        def apart():
            ring = self.ring[number]
            return abs(ring.index(about) - ring.index(other)) in (2, len(ring) - 2)

        return {
            "disproved": lambda: (about, lie, other) in claims,
            "fingered": lambda: (other, "i_checked_evil", about) in claims,
            "cleared": lambda: (other, "i_checked_good", speaker) in claims,
            "rival": lambda: about in police and len(police) > self.counts.get("police", 0),
            "sniper_seat": lambda: (
                len(self.dead[number]) > 1 and other in self.dead[number] and apart()
            ),
            "trusted_killer": lambda: (
                (about, "i_trust", other) in claims and camps[other] == "evil"
            ),
            "spared_killer": lambda: self.verdict(about, other, number) == ("evil", False),
            "hanged_good": lambda: self.verdict(about, other, number) == ("good", True),
            "hanged_killer": lambda: self.verdict(speaker, other, number) == ("evil", True),
            "spared_good": lambda: self.verdict(speaker, other, number) == ("good", False),
            "named_cleared": lambda: (
                self.chose(about, other)
                and any(one[1:] == ("i_checked_good", other) for one in claims)
            ),
            "last_words": lambda: other in self.dead[self.day] and self.chose(other, about),
            "victim_named": lambda: (
                self.chose(other, about, number) and other in self.dead[number + 1]
            ),
            "turncoat": lambda: (
                self.chose(about, other, number) and self.ballots[number][0][about] != other
            ),
            "named_me": lambda: self.chose(about, speaker),
            "bandwagon": lambda: self.chose(about, other) and self.accusers(other).index(about) > 1,
            "crowd": lambda: len(self.accusers(about)) == number > 1,
            "unnamed": lambda: not self.accusers(about),
            "hunch": lambda: about != speaker,
            "plea": lambda: about == speaker,
        }[kind]()


class Dozing:
    """Lets every fourth deadline pass, so that the record has automatic entries."""

    def __init__(self, bot):
        self.bot, self.asked = bot, 0

    def decide(self, request):
        self.asked += 1
        return self.bot.decide(request) if self.asked % 4 else request.default()


def test_every_reason_on_offer_is_true():
    offered = set()
    for seed, level in enumerate(["random", "normal"] * 4):
        game = deal(seed, **EVERY_ROLE if seed < 6 else {"players": 7})
        minutes, speech = Minutes(game), None
        game.on_event = minutes.note
        bots = {seat: Dozing(bot) for seat, bot in bots_for(game, level, seed).items()}
        for request, _ in moves(start(game), bots):
            if request is not speech:
                speech = request
                for reason in speech.items:
                    assert reason.about in minutes.living
                    assert minutes.holds(speech.seat, *reason), (seed, reason)
                    offered.add(reason.kind)
    assert offered == set(KINDS)


def test_the_only_police_can_call_out_an_impostor():
    town = Town("pkcccc", "day")
    town.do(1, "i_am", choice="police")
    town.do(1, "name", 2)
    town.do(2, "i_am", choice="police")
    town.do(2, "name", 1)
    assert ("rival", 2) in [reason[:2] for reason in town.ask(1, "name").items]


@pytest.mark.parametrize("kind", KINDS)
def test_a_wording_mentions_only_what_its_reason_carries(kind):
    has_other = kind not in ("rival", "named_me", "crowd", "unnamed", "hunch", "plea")
    has_number = kind in ("sniper_seat", "victim_named", "turncoat", "crowd") or kind.startswith(
        ("hanged", "spared")
    )
    carried = {"about", *["other"] * has_other, *["number"] * has_number}
    wordings = shipped("text/mafia_speech.toml")["mafia"]["reason"][kind]
    assert len(wordings["en"]) == len(wordings["zh"])
    assert set(re.findall(r"{(\w+)", "".join(wordings["en"] + wordings["zh"]))) <= carried

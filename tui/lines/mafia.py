"""Mafia in sentences: the town, speeches and their drafts, and the judge's orders."""

from functools import partial

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.picks import Pick
from shaguan.core.mafia.shapes import DEAD, I_AM, KILLER, POLICE
from shaguan.net import protocol as p
from shaguan.tui.lines.asking import Asking
from shaguan.tui.lines.dialogue import Dialogue
from shaguan.tui.lines.game import Game
from shaguan.tui.lines.menu import Choice, Menu
from shaguan.tui.lines.place import Command, number_in
from shaguan.tui.screens.mafia.ledger import facts
from shaguan.tui.screens.mafia.story import tell_night
from shaguan.tui.screens.mafia.town import Town
from shaguan.tui.words import Span

_ORDERS = ("hold", "release", "extend", "end_speech")
_TABLE = ""


class Mafia(Game):
    def __init__(self, dialogue: Dialogue, start: p.GameView) -> None:
        super().__init__(dialogue, start)
        self._town = Town(self.view, self.occupant)
        self._notes = dict(start.notes)
        self._draft = ""

    @property
    def seats(self) -> list[int]:
        return list(self._town.seats)

    @property
    def is_out(self) -> bool:
        return DEAD in self.channels or self._town.judges

    def name_seat(self, seat: int) -> Span:
        words, town = self.client.words, self._town
        if seat not in town.seats:
            return Span(f"{words.name('role', 'judge')} {self.occupant(seat).name}")
        marks = {"mine": seat == self.seat, "bot": not self.occupant(seat).name}
        return Span(words.say("lines.townsman", number=seat, name=self._name(seat), **marks))

    def _name(self, seat: int) -> str:
        words, room = self.client.words, self.client.room
        has_nicknames = room is None or room.values.get("nicknames", True)
        return self.occupant(seat).name or words.text(f"mafia.bots.{seat}") * has_nicknames

    def on_change(self) -> None:
        self._town.refresh()

    def told(self, event: Phrase) -> str:
        is_seated = event.key == "talk.said" and event.args["seat"]
        return super().told(Phrase("talk.seated", event.args) if is_seated else event)

    def commands(self) -> dict[str, Command]:
        own = {"votes": Command(self._read_votes, takes_text=True)}
        if self.is_playing:
            own["note"] = Command(self._keep_note, takes_text=True)
        return own | super().commands()

    def talk(self, text: str) -> None:
        if not text or _TABLE in self.channels or self.winners is not None:
            super().talk(text)
        elif DEAD in self.channels:
            self.client.send(p.Say(text, DEAD))
        elif self.channels:
            self.note("lines.use_team")
        elif self._town.dark or self._town.judges:
            self.note("host.no_floor")
        else:
            self._draft = text
            self.note("lines.drafted")

    def _give_draft(self) -> None:
        text, self._draft = self._draft, ""
        self.dialogue.request(p.Say(text), p.Said)

    def _keep_note(self, typed: str) -> None:
        first, _, text = typed.partition(" ")
        seat = number_in(first)
        if seat is None or seat not in self.seats:
            self.note("lines.note_how")
        elif len(text) > self.client.welcome.chat_length:
            self.note("host.too_long", limit=self.client.welcome.chat_length)
        else:
            self._notes[seat] = text.strip()
            self.client.send(p.Note(seat, text))
            self.say(self._seat_line(seat))

    def table(self) -> list[str]:
        words, town, view = self.words, self._town, self.view
        rows = [words.say("mafia.night" if town.dark else "mafia.day", **view)]
        counts = (f"{words.name('role', role)} {n}" for role, n in view["counts"].items())
        rows.append(words.headed(words.text("lines.roles_dealt"), *counts))
        if role := view["role"]:
            rows.append(words.say("ui.goal", role=role))
            if done := [deed.target for deed in town.deeds if not deed.found and deed.target]:
                rows.append(words.say(f"mafia.knows_{role}", seats=done))
        if needles := [seat for seat, n in enumerate(view["needles"], 1) for _ in range(n)]:
            rows.append(words.say("mafia.knows_needles", seats=needles))
        return rows + [self._seat_line(seat) for seat in town.seats]

    def _seat_line(self, seat: int) -> str:
        words, note = self.words, self._notes.get(seat)
        known = [words.read(line) for line in facts(self._town, words, seat)]
        known += [words.say("mafia.noted", text=note)] if note else []
        return words.headed(self.name_seat(seat).text, *known)

    def about_seat(self, seat: int) -> list[str]:
        words, rows = self.words, [self._seat_line(seat)]
        for day, speaker, kind, value, target in self._town.claims:
            if speaker == seat:
                said = words.say(f"mafia.claim.{kind}" + f"_{value}" * bool(value), target=target)
                rows.append(words.say("mafia.on_day", day=day) + said)
        return rows

    def roll_line(self, seat: int) -> str:
        words, town = self.words, self._town
        role = words.name("role", town.known(seat)) if town.known(seat) else ""
        return words.headed(
            self.name_seat(seat).text, role, words.text("ui.dead") * (seat in town.deaths)
        )

    def _read_votes(self, typed: str) -> None:
        words, town = self.words, self._town
        day = number_in(typed) or max((one.day for one in town.namings), default=town.day)
        against: dict[tuple[int, int], list[int]] = {}
        for naming in (one for one in town.namings if one.day == day):
            against.setdefault((0, naming.target), []).append(naming.seat)
        for vote in (one for one in town.votes if one.day == day):
            against.setdefault((vote.ballot, vote.target), []).append(vote.seat)
        self.say(words.say("mafia.on_day", day=day) + words.text("lines.none") * (not against))
        for (ballot, target), seats in sorted(against.items()):
            self.note(
                "lines.voted" if ballot else "lines.named",
                ballot=ballot,
                target=target,
                seats=seats,
            )

    def _read_story(self) -> None:
        for night in self._town.nights:
            self.say(*(self.words.read(line) for line in tell_night(self._town, self.words, night)))

    def prompt(self) -> Menu | None:
        menu = super().prompt()
        if menu and self.winners is not None:
            nights = Choice(self.words.text("lines.story"), self._read_story)
            return Menu(menu.heading, [*menu.choices.values(), nights])
        return self._orders() if menu is None and self._town.judges else menu

    def _orders(self) -> Menu:
        words, send = self.words, self.client.send
        labels = {action: f"mafia.menu.{action}" for action in _ORDERS}
        labels |= {action: f"referee.{action}" for action in p.REMINDERS}
        choices = [
            Choice(words.say(key), partial(send, p.Officiate(action)))
            for action, key in labels.items()
        ]
        bench = Choice(words.text("mafia.menu.bench"), partial(self.dialogue.open, self._benches))
        return Menu([words.text("lines.orders")], [*choices, bench])

    def _benches(self) -> Menu:
        def bench(seat: int) -> None:
            self.client.send(p.Officiate("bench", seat))
            self.dialogue.close()

        people = [seat for seat in self.seats if self.occupant(seat).name]
        choices = [Choice(self._seat_line(seat), partial(bench, seat), seat) for seat in people]
        return Menu([self.words.text("referee.not_idle")], choices)

    def footing(self, asking: Asking) -> list[str]:
        form, role = asking.question.form, self.view["role"]
        if form == "night" and role in (KILLER, POLICE) and self.client.shared:
            return [self.words.text("lines.team_tip")]
        begins = form == "speech" and not asking.menu.picks and asking.prompt.key != "ask.go_on"
        return [self.words.text("lines.speech_tip")] * begins

    def extras(self, asking: Asking) -> list[Choice]:
        if self._draft and asking.question.form == "speech" and not asking.menu.picks:
            return [Choice(self.words.say("lines.give_draft", text=self._draft), self._give_draft)]
        return []

    def label(self, asking: Asking, pick: Pick) -> str:
        words, (kind, value), form = self.words, pick, asking.question.form
        match kind:
            case "seat":
                seat, town = int(value), self._town
                known = town.known(seat) if seat != self.seat else ""
                names = form == "speech" and not asking.menu.picks
                name = words.say(
                    "lines.name_him" if names else "lines.plain",
                    name=self._name(seat) or words.text("mafia.bot"),
                )
                votes = len(town.voters_for(seat)) * (form == "vote")
                return words.say("lines.suspect", name=name, role=known, votes=votes)
            case "item":
                item = asking.question.items[int(value)]
                return words.say(f"mafia.reason.{item['kind']}", **item)
            case "choice" if form == "reveal":
                return words.text(f"mafia.menu.{value}")
            case "choice":
                claims_role = Pick("option", I_AM) in asking.menu.picks
                return words.say(
                    f"mafia.menu.{I_AM}" if claims_role else "mafia.menu.i_checked", choice=value
                )
            case "decline":
                return words.text("lines.end_speech" if form == "speech" else "lines.nobody")
        return words.text(f"lines.option.{value}" if value else "button.done")

    def heading(self, asking: Asking) -> list[str]:
        picks = asking.menu.picks
        if picks and not (asking.menu.prompt and self.words.has(asking.prompt.key)):
            return [self.label(asking, picks[0])]
        if asking.question.form == "night" and self.seat in self._town.picks:
            return [self.words.text("mafia.tip.picked")]
        return super().heading(asking)

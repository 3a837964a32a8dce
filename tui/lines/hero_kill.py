"""Hero Kill in sentences: its seats, its cards and what its picks are called."""

from typing import Any

from shaguan.core.engine.picks import Pick
from shaguan.core.hero_kill.shapes import UNSEEN, FaceShape, MarkShape, SeatShape
from shaguan.net import protocol as p
from shaguan.tui.lines import lore
from shaguan.tui.lines.asking import Asking
from shaguan.tui.lines.dialogue import Dialogue
from shaguan.tui.lines.game import Game
from shaguan.tui.lines.place import Command
from shaguan.tui.screens.hero_kill.table import TableView
from shaguan.tui.words import Span

_DISCARDS_READ = 20


class HeroKill(Game):
    def __init__(self, dialogue: Dialogue, start: p.GameView) -> None:
        super().__init__(dialogue, start)
        self._table = TableView(self.view)

    @property
    def seats(self) -> list[int]:
        return self._table.shape["ring"]

    @property
    def is_out(self) -> bool:
        return not self._table.mine["alive"]

    def name_seat(self, seat: int) -> Span:
        words, shape = self.client.words, self._table.seat(seat)
        hero = shape["hero"] or shape["second"]
        name = words.name("hero", hero) if hero else words.say("ui.seat", number=seat)
        return Span(words.say("lines.mine", name=name) if seat == self.seat else name)

    def commands(self) -> dict[str, Command]:
        own = {"discards": Command(self._read_discards)}
        if self.is_playing:
            own = {"hand": Command(lambda: self.say(self._hand())), **own}
            own |= {"hold": Command(self.switch_holding)} if self.client.shared else {}
        return own | super().commands()

    def _cards(self, key: str, labels: list[str], **args: object) -> str:
        words = self.words
        return words.headed(
            words.say(key, **args),
            *map(words.card, labels) if labels else [words.text("lines.none")],
        )

    def _hand(self) -> str:
        return self._cards("lines.hand", self._table.shape["hand"])

    def _read_discards(self) -> None:
        self.say(self._cards("ui.discards", self._table.shape["discard"][::-1][:_DISCARDS_READ]))

    def table(self) -> list[str]:
        words, shape = self.words, self._table.shape
        rows = [
            words.text("wait.hero") if shape["dealing"] else words.say("lines.progress", **shape)
        ]
        rows += [words.tell(shape["goal"])] if shape["goal"] else []
        rows.append(words.listed(words.tell(label[0]) for label in shape["banner"]))
        if shape["dealing"]:
            return rows + self._draft()
        if shape["roles"] and not shape["banner"]:
            dealt = (f"{words.name('role', role)} {n}" for role, n in shape["roles"].items())
            rows.append(words.headed(words.text("lines.roles_dealt"), *dealt))
        rows += map(self._seat_line, self._table.around)
        rows += [self._cards("lines.in_play", shape["table"])] if shape["table"] else []
        if hands := self.view.get("hands"):
            held = {seat: cards for seat, cards in hands.items() if cards}
            return rows + [self._cards("lines.hand_of", held[seat], seat=seat) for seat in held]
        return rows + [self._hand()] * bool(self.seat)

    def _draft(self) -> list[str]:
        words, board = self.words, self._table.shape["draft"]
        if board is None:
            return [self.roll_line(seat) for seat in self.seats if self._table.seat(seat)["hero"]]
        rows = []
        for seat, hero in enumerate(board["picks"], 1):
            pick = words.text("ui.veiled") if hero == UNSEEN else hero and words.name("hero", hero)
            side = self._standing(self._table.seat(seat))
            rows.append(words.headed(words.say("ui.seat", number=seat), side, pick))
        pool = (words.name("hero", hero) for hero in board["pool"] if hero not in board["picks"])
        return [*rows, words.headed(words.text("lines.pool"), *pool)]

    def _standing(self, seat: SeatShape) -> str:
        if seat["title"]:
            return self.words.tell(seat["title"][0])
        return self.words.name("role", seat["role"]) if seat["role"] else ""

    def _who(self, seat: SeatShape) -> list[str]:
        words, number = self.words, seat["seat"]
        heroes = [words.name("hero", hero) for hero in (seat["hero"], seat["second"]) if hero]
        heroes += [words.text("ui.veiled")] * bool(seat["veiled"])
        person = words.text("ui.you") if number == self.seat else self.occupant(number).name
        return [*heroes, person, self._standing(seat)]

    def _health(self, seat: SeatShape) -> str:
        if self._table.shape["dealing"]:
            return ""
        return self.words.say("lines.hp", **seat) if seat["alive"] else self.words.text("ui.dead")

    def roll_line(self, seat: int) -> str:
        words, shape = self.words, self._table.seat(seat)
        result = words.tell(shape["result"]) if shape["result"] else ""
        head = words.say("ui.seat", number=seat)
        return words.headed(head, *self._who(shape), self._health(shape), result)

    def _seat_line(self, number: int) -> str:
        words, seat, occupant = self.words, self._table.seat(number), self.occupant(number)
        parts = [self.roll_line(number), *(words.tell(badge[0]) for badge in seat["badges"])]
        if seat["alive"]:
            states = {
                "lines.chained": seat["chained"],
                "lines.face_down": seat["face_down"],
                "mafia.bot": not occupant.name,
                "ui.away": occupant.away,
                "lines.on_autopilot": occupant.autopilot,
            }
            parts += [
                words.say("lines.holds", **seat),
                *(words.name("card", face["kind"]) for face in seat["equipment"]),
                *(words.say("lines.pending", card=face["kind"]) for face in seat["delayed"]),
                *map(self._mark, seat["marks"]),
                *(words.text(key) for key, holds in states.items() if holds),
            ]
        return words.listed(parts)

    def _mark(self, mark: MarkShape) -> str:
        words = self.words
        match mark["shows"]:
            case "seat" | "seats":
                value = words.listed(self.name_seat(seat).text for seat in mark["seats"])
            case "suit" | "colour":
                value = words.name("choice", mark["word"])
            case "card":
                value = words.name("card", mark["word"])
            case _:
                value = str(mark["number"]) * (mark["number"] > 1)
        return f"{words.name('mark', mark['id'])} {value}".strip()

    def about_seat(self, seat: int) -> list[str]:
        words, shape = self.words, self._table.seat(seat)
        kin = [words.name(fact, shape[fact]) for fact in ("faction", "gender") if shape[fact]]
        rows = [self._seat_line(seat), words.listed([*kin, words.say("lines.limits", **shape)])]
        for mark in shape["marks"]:
            brief = words.say(f"mark.{mark['id']}.brief")
            rows.append(words.headed(self._mark(mark), brief, *map(words.card, mark["cards"])))
        for skill in shape["skills"]:
            rows += lore.rule(words, skill, notes=False)
            rows += [words.text("face_state.silenced")] * (skill in shape["silenced"])
            rows += [words.text("lines.spent")] * (skill in shape["spent"])
        for kind in shape["lent"]:
            rows += [*lore.rule(words, kind, notes=False), words.text("face_state.lent")]
        for face in (*shape["equipment"], *shape["delayed"]):
            rows += self._about_face(face)
        for hero in shape["held"]:
            head, *skills = lore.hero(words, hero)
            rows += [words.listed([head, words.text("ui.held_hero")]), *skills]
        return rows

    def _about_face(self, face: FaceShape) -> list[str]:
        words = self.words
        states = {"suppressed": face["suppressed"], "wear": face["wear"], "user": face["user"]}
        told = [words.say(f"face_state.{name}", **states) for name in states if states[name]]
        return [
            words.headed(words.card(face["card"]), *told),
            *lore.rule(words, face["kind"], notes=False),
        ]

    def heading(self, asking: Asking) -> list[str]:
        words, form, rows = self.words, asking.question.form, super().heading(asking)
        if form == "arrange" and asking.picking("choice"):
            return [words.text("lines.how_many_on_top")]
        if form == "arrange":
            return [*rows, words.text("lines.in_order")]
        if form == "play" and not asking.menu.picks:
            rows[0] = words.say("lines.your_move", **self._table.mine)
        return rows

    def footing(self, asking: Asking) -> list[str]:
        words, items = self.words, asking.question.items
        if asking.question.form == "hero":
            return [words.text("lines.read_first")]
        if asking.question.form != "play" or asking.menu.picks:
            return []
        barred = (
            words.name("card", item["card"].partition(" ")[0])
            for place, item in enumerate(items)
            if item.get("area") == "hand" and not asking.is_open(Pick("item", str(place)))
        )
        names = list(barred)
        return [words.headed(words.text("lines.not_now"), *names)] * bool(names)

    def label(self, asking: Asking, pick: Pick) -> str:
        words, (kind, value), form = self.words, pick, asking.question.form
        match kind:
            case "item":
                items = asking.question.items
                return self._item(items[int(value)], len({one.get("seat") for one in items}) > 1)
            case "seat":
                seat = self._table.seat(int(value))
                name = self.name_seat(seat["seat"]).text
                return words.listed([name, self._standing(seat), self._health(seat)])
            case "decline":
                return words.text("button.end" if form == "play" else "button.no")
            case "done":
                return words.text("button.done")
            case "choice" if form == "arrange":
                under = len(asking.question.items) - int(value)
                return words.say("lines.on_top", top=int(value), under=under)
            case "choice" if words.has(f"hero.{value}.name"):
                return lore.hero_brief(words, value)
        if words.has(f"card.{value}.name"):
            return words.name("card", value)
        if words.has(f"skill.{value}.name"):
            return words.say("lines.skill", skill=value)
        return words.name(kind, value)

    def _item(self, item: dict[str, Any], say_whose: bool) -> str:
        words = self.words
        if "hero" in item:
            return lore.hero_brief(words, item["hero"])
        card, area, holder = item.get("card"), item.get("area", "hand"), item.get("seat")
        counts_as = item.get("as") if card and item.get("as") != card.partition(" ")[0] else ""
        return words.say(
            "lines.item",
            name=words.card(card) if card else words.text("lines.unseen_card"),
            card=counts_as,
            area=area if area != "hand" else "",
            holder=holder if say_whose else 0,
        )

    def about(self, asking: Asking, pick: Pick) -> list[str]:
        words, name = self.words, pick.value
        if pick.kind == "item":
            item = asking.question.items[int(name)]
            name = item.get("hero") or item.get("as") or item.get("card", "").partition(" ")[0]
            if "hero" in item:
                return lore.hero(words, name)
        if pick.kind == "choice" and words.has(f"hero.{name}.name"):
            return lore.hero(words, name)
        if words.has(f"card.{name}.name") or words.has(f"skill.{name}.name"):
            via = asking.via(pick)
            return lore.rule(words, name) + (lore.rule(words, via, notes=False) if via else [])
        return super().about(asking, pick)

"""The steps of a scene file, checked and with their names resolved."""

from dataclasses import dataclass

from shaguan.core.engine.stage import MAX_STEPS, STEP_KEYS, Step
from shaguan.core.files import Fields, bad, in_range, quote
from shaguan.core.hero_kill.card import SUITS
from shaguan.core.hero_kill.scenes.layout import MAX_CARDS
from shaguan.core.hero_kill.scenes.names import CardName, read_card
from shaguan.core.hero_kill.table import Table
from shaguan.core.spelling import to_id

_VERBS = ("card", "skill", "do")
_KEYS = (*STEP_KEYS, *_VERBS, "cards", "as", "top", "bottom")


@dataclass(frozen=True)
class Move(Step):
    card: CardName | None = None
    skill: str = ""
    do: str = ""
    cards: tuple[CardName, ...] = ()
    targets: tuple[int, ...] = ()
    choice: str = ""
    into: str = ""
    top: tuple[CardName, ...] | None = None
    bottom: tuple[CardName, ...] | None = None

    @property
    def picks(self) -> bool:
        return self.do in ("pick", "discard")


def read_steps(table: Table, scene: Fields) -> list[Move]:
    steps = scene.tables("step", MAX_STEPS, _KEYS)
    return [_read_step(table, number, fields) for number, fields in enumerate(steps, 1)]


def _read_step(table: Table, number: int, fields: Fields) -> Move:
    library, seats = table.library, len(table.seats)
    fields.require("seat")
    if sum(verb in fields for verb in _VERBS) != 1:
        raise bad(fields.place, "bad.verb")

    def names(key: str) -> tuple[CardName, ...]:
        texts = fields.texts(key, MAX_CARDS)
        return tuple(read_card(library, fields.at(key), text) for text in texts)

    gear = [kind.id for kind in library.kinds.values() if kind.is_equipment or kind.rule.conversion]
    targets = fields.several("targets", seats * 2)
    return Move(
        number=number,
        seat=fields.number("seat", 0, 1, seats),
        refused=fields.switch("refused"),
        left_over=False,
        card=read_card(library, fields.at("card"), fields.text("card"))
        if "card" in fields
        else None,
        skill=fields.name("skill", "skill", [*library.skills, *gear]),
        do=fields.name("do", "action", ("end", "pass", "discard", "pick")),
        cards=names("cards"),
        targets=tuple(in_range(fields.at("targets"), seat, 1, seats) for seat in targets),
        choice=_read_choice(fields),
        into=read_card(library, fields.at("as"), fields.text("as")).id if "as" in fields else "",
        top=names("top") if "top" in fields else None,
        bottom=names("bottom") if "bottom" in fields else None,
    )


def _read_choice(fields: Fields) -> str:
    raw = fields.values.get("choice", "")
    if type(raw) not in (str, int):
        raise bad(fields.at("choice"), "bad.type", wanted="text", value=quote(raw))
    word = to_id(quote(raw))
    return word.upper() if word.upper() in SUITS else word

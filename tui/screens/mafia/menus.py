"""The lists that a speaker or a judge chooses from."""

from collections.abc import Callable, Sequence
from functools import partial

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.picks import Pick
from shaguan.core.mafia.shapes import EVIL, GOOD, I_AM, I_CHECKED, I_TRUST, REASON
from shaguan.net import protocol as p
from shaguan.tui.panes.picker import Choice, Picker
from shaguan.tui.screens.decision import Decision
from shaguan.tui.screens.mafia.town import Town

_ORDERS = ("hold", "release", "extend", "end_speech", "bench")


def claims(decision: Decision, town: Town, hinted: Sequence[Pick] = ()) -> Picker:
    roles = list(town.view["counts"])[::-1]
    ways = [(I_CHECKED, EVIL), (I_CHECKED, GOOD), (I_TRUST, ""), *((I_AM, role) for role in roles)]

    def choice(option: str, value: str) -> Choice:
        picks = [Pick("option", option), *[Pick("choice", value)] * bool(value)]
        return Choice(phrase(f"mafia.menu.{option}", choice=value), partial(decision.take, *picks))

    offered = [way for way in ways if Pick("option", way[0]) in decision.entries]
    wanted = tuple(pick.value for pick in hinted)
    focus = next((place for place, way in enumerate(offered) if way == wanted), 0)
    return _focused(Picker("mafia.claims", [choice(*way) for way in offered]), focus)


def reasons(decision: Decision, *about: int) -> Picker:
    return Picker(
        "mafia.reasons",
        [
            Choice(
                Phrase(f"mafia.reason.{item['kind']}", item),
                partial(decision.take, Pick("option", REASON), Pick("item", str(place))),
            )
            for seat in dict.fromkeys(about)
            for place, item in enumerate(decision.question.items)
            if item["about"] == seat
        ],
    )


def reveals(decision: Decision, hinted: Pick | None = None) -> Picker:
    ways = (
        Choice(phrase(f"mafia.menu.{pick.value}"), partial(decision.take, pick))
        for pick in decision.entries
    )
    focus = list(decision.entries).index(hinted) if hinted else 0
    return _focused(Picker("role.judge", list(ways)), focus)


def _focused(picker: Picker, place: int) -> Picker:
    picker.press(str(place + 1))
    return picker


def orders(send: Callable[[p.ToHost], None], seat: int) -> Picker:
    labels = {action: f"mafia.menu.{action}" for action in _ORDERS}
    labels |= {action: f"referee.{action}" for action in p.REMINDERS}
    return Picker(
        "role.judge",
        [
            Choice(phrase(key), partial(send, p.Officiate(action, seat)))
            for action, key in labels.items()
        ],
    )

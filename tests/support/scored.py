"""Short games, written in a few words each, played by the real rules and then scored."""

from contextlib import suppress
from datetime import date

from shaguan.core.engine.game import Unwind
from shaguan.core.files import Fields
from shaguan.core.hero_kill.rules.ending import end_game
from shaguan.core.modes import find_mode
from shaguan.core.records.scoring import score
from shaguan.core.scenes.script import Script

MIDSUMMER = date(2030, 6, 21)
_ROLES = {"L": "lord", "Y": "loyalist", "R": "rebel", "N": "renegade"}


def hero_kill(seats, steps="", mode="identity", day=MIDSUMMER, **scene):
    """The rows of a game, by seat. One that its steps do not end is called a draw.

    `L4 R1` is a lord with 4 HP and a rebel with 1, and `s2=` says more of the second seat. In the
    steps, `1 duel 2,` uses a card, which is put in that hand, and `1 @skill,` invokes a skill.
    """
    laid = [
        {"hp": int(seat[1:]), "max_hp": 30, "hand": [], "role": _ROLES[seat[0]]}
        | scene.pop(f"s{number}", {})
        for number, seat in enumerate(seats.split(), 1)
    ]
    moves = [_move(laid, *step.split()) for step in steps.split(",") if step.strip()]
    stage = find_mode(mode).stage(Fields({"seat": laid, "step": moves, **scene}, ""))
    Script(stage).run()
    if not stage.game.outcome:
        with suppress(Unwind):
            end_game(stage.game, (), "turns")
    return rows_of(mode, stage.game, day)


def rows_of(mode, game, day=MIDSUMMER):
    return {row.seat: row for row in score(find_mode(mode), game, day).rows}


def _move(seats, seat, what, *targets):
    move = {"seat": int(seat), **({"targets": list(map(int, targets))} if targets else {})}
    if what in ("end", "pass"):
        return move | {"do": what}
    if what.startswith("@"):
        return move | {"skill": what[1:]}
    seats[int(seat) - 1]["hand"] = [*seats[int(seat) - 1]["hand"], what]
    return move | {"card": what}

"""The column beside the talk: one's own secrets, and how the day stands."""

from collections.abc import Iterator, Sequence

from shaguan.core.mafia.shapes import EVIL, GOOD, KILLER, POLICE, Naming, Vote
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import line_width, wrap
from shaguan.tui.panes.art import paint_art
from shaguan.tui.rect import Rect
from shaguan.tui.screens.mafia.ledger import paint_grid
from shaguan.tui.screens.mafia.town import Town
from shaguan.tui.words import Line, Span, Words

_MOON_ROWS = 5
_STARS = 14


def paint_side(canvas: Canvas, area: Rect, town: Town, words: Words) -> None:
    rows = [row for line in _secrets(town, words) for row in wrap(line, area.width, 2)]
    standing = [] if town.dark else _standing(town, words, area)
    if not standing or len(rows) + len(standing) + 5 < area.height:
        rows += wrap([Span(_goal(town, words), "soft")], area.width)
    spare = area.height - len(rows)
    if len(standing) > spare:
        standing = [standing[0], *wrap(_totals(town), area.width)]
    for y, line in enumerate([*rows, *standing][: area.height]):
        canvas.write(area.row(y), line)
    rest = area.below(len(rows) + len(standing))
    if town.votes and rest.height > len(town.seats) + 1:
        canvas.write(rest, _heading(words.text("mafia.past_votes"), area))
        paint_grid(canvas, rest.below(1), town, words)
        rest = rest.below(len(town.seats) + 2)
    if town.dark and rest.height > 0:
        _paint_sky(canvas, rest, town.day)


def _goal(town: Town, words: Words) -> str:
    if not town.me:
        return words.text("ui.watching")
    return words.text(
        "mafia.you_are_dead" if town.me in town.deaths else f"goal.{town.view['role']}"
    )


def _secrets(town: Town, words: Words, *, on_seats: bool = True) -> Iterator[Line]:
    view, role = town.view, town.view["role"]
    if not town.me:
        yield [Span(words.text("mafia.watching"), "title")]
        return
    yield words.line("mafia.you", me=town.me * (not town.judges), role=role)
    alike = [seat for seat in town.seats if view["roles"][seat - 1] == role and seat != town.me]
    lists = {
        "fellows": alike if role in (KILLER, POLICE) else [],
        f"knows_{role}": [deed.target for deed in town.deeds if not deed.found],
        f"knows_{EVIL}": [deed.target for deed in town.deeds if deed.found == EVIL],
        f"knows_{GOOD}": [deed.target for deed in town.deeds if deed.found == GOOD],
        "knows_needles": [seat for seat, n in enumerate(view["needles"], 1) for _ in range(n)],
    }
    for name, seats in lists.items():
        if seats and (on_seats or not name.endswith((EVIL, GOOD))):
            ink = name.removeprefix("knows_") if name.endswith((EVIL, GOOD)) else ""
            yield [Span(words.say(f"mafia.{name}", seats=seats), ink)]


def secrets_line(town: Town, words: Words) -> Line:
    """The same on one line, less what the seats themselves show."""
    lines = _secrets(town, words, on_seats=False)
    return [span for line in lines for span in (Span(" · ", "faint"), *line)][1:]


def _heading(title: str, area: Rect) -> Line:
    line = [Span("─ ", "border"), Span(title, "title"), Span(" ")]
    return [*line, Span("─" * (area.width - line_width(line)), "border")]


def _against(town: Town) -> dict[int, Sequence[Naming | Vote]]:
    """Who is against each seat, in the ballot if there has been one; the most first."""
    deeds: Sequence[Naming | Vote] = town.ballot if town.view["ballot"] else town.named_today
    found: dict[int, Sequence[Naming | Vote]] = {
        target: list({one.seat: one for one in deeds if one.target == target}.values())
        for target in sorted({one.target for one in deeds})
    }
    return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))


def ballot_title(town: Town, words: Words) -> str:
    number = town.view["ballot"]
    voters = len(town.seats) - sum(
        one.day < town.day or one.at_night for one in town.deaths.values()
    )
    return words.say(
        "mafia.ballot" if number else "mafia.suspects", number=number, needed=voters // 2 + 1
    )


def _standing(town: Town, words: Words, area: Rect) -> list[Line]:
    number = town.view["ballot"]
    if not town.named_today:
        return []
    rows = [_heading(ballot_title(town, words), area)]
    for target, deeds in _against(town).items():
        count = Span(f" ●{len(deeds)}", "loss") if number else Span("")
        lead = [Span(f"{target:>2}", town.ink(target)), count, Span(" ← ", "faint")]
        names = [Span(f"{one.seat}{'*' * one.automatic} ", "soft") for one in deeds]
        rows += wrap([*lead, *names], area.width + 1, line_width(lead))
    return rows


def _totals(town: Town) -> Line:
    """For when there is no room to say who."""
    return [Span(f"{seat}:{len(deeds)} ", "gold") for seat, deeds in _against(town).items()]


def _paint_sky(canvas: Canvas, area: Rect, night: int) -> None:
    for star in range(min(_STARS, area.height * 2)):
        spot = (star + night) * 7919 * (star + 3)
        sign = "·" if star % 4 else "+"
        canvas.put(area.x + spot % area.width, area.y + spot // 97 % area.height, sign, "star")
    if area.height >= _MOON_ROWS:
        paint_art(canvas, area, "moon", "moon")

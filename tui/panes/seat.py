"""One seat at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from shaguan.core.hero_kill.shapes import MarkShape, SeatShape
from shaguan.net.protocol import Occupant
from shaguan.tui.canvas import DASHED, DOUBLE, HEAVY, ROUND, Canvas
from shaguan.tui.cells import cells, clip, line_width, width
from shaguan.tui.panes.bars import cut
from shaguan.tui.panes.layout import head_columns
from shaguan.tui.panes.lore import hero_name, pips
from shaguan.tui.panes.portrait import paint_head, seat_likeness
from shaguan.tui.rect import Rect
from shaguan.tui.words import SUIT_SIGNS, Line, Span, Words, corner_of

_BESIDE_A_FRAMED_HEAD = 20


class SeatLook(NamedTuple):
    """Everything about a seat that is not in the view of the table."""

    occupant: Occupant
    mine: bool
    guess: str
    has_turn: bool
    asked: bool
    targeted: bool
    hp_change: int
    focused: bool
    pickable: bool | None
    """None unless a seat is being picked."""
    picked: int
    """Its place among the seats picked, from 1."""
    bot: str = ""
    """The name of the bot that sits there."""


def seat_name(words: Words, seat: SeatShape) -> str:
    if hero := seat["hero"] or seat["second"]:
        return hero_name(words, hero)
    return words.text("ui.veiled" if seat["veiled"] else "ui.no_hero")


def standing(words: Words, seat: SeatShape) -> Line:
    """Its role, or what the mode calls it instead."""
    if seat["title"]:
        return words.inked(seat["title"])
    return words.line("ui.named_role", role=seat["role"]) if seat["role"] else []


def is_faded(seat: SeatShape, look: SeatLook) -> bool:
    out_of_play = look.pickable is False or not (seat["alive"] or look.pickable)
    return out_of_play and not look.focused


def ground_of(seat: SeatShape, look: SeatLook) -> str:
    if look.focused:
        return "lit"
    struck = look.hp_change < 0 or seat["dying"]
    return "struck" if struck else "table" if is_faded(seat, look) else "panel"


def paint_seat(canvas: Canvas, area: Rect, words: Words, seat: SeatShape, look: SeatLook) -> None:
    faded = is_faded(seat, look)
    canvas.tint(area, ground_of(seat, look))
    canvas.frame(area, *_edge(seat, look, faded))
    _paint_title(canvas, area, words, seat, look, faded)
    _paint_foot(canvas, area, words, seat, look)
    inside = area.inset(2 if area.width > 21 else 1, 1)
    if columns := head_columns(area) * canvas.pictures:
        # Where columns are short, the head takes the left edge's too.
        edge = int(area.width - columns >= _BESIDE_A_FRAMED_HEAD)
        head, inside = area.inset(1, 1).split(edge - 1)[1].split(columns, 1)
        paint_head(canvas, head, seat_likeness(seat), faded=faded)
    if not seat["alive"]:
        rows = _flow(badges(words, seat), inside.width)[: inside.height]
        rows = rows or [[Span(words.text("ui.dead"), "faint")]]
        for row, line in enumerate(rows, (inside.height - len(rows)) // 2):
            canvas.centre(inside.row(row), line)
        return
    end = canvas.write(inside, _vitals(words, seat, look, inside.width), "faint", force=faded)
    distance = words.line("ui.distance", number=seat["distance"])
    if seat["distance"] and end + line_width(distance) < inside.right:
        canvas.flush_right(inside, distance, "faint" if faded else "soft")
    rows = _rows(words, seat, inside)
    for row, line in enumerate(rows, 1):
        canvas.write(inside.row(row), line, "faint", force=faded)


def _edge(seat: SeatShape, look: SeatLook, faded: bool) -> tuple[str, str]:
    if look.focused or look.picked:
        return "focus" if look.focused else "gain", DOUBLE
    if faded:
        return "border", DASHED
    if look.pickable:
        return "bright", ROUND
    if look.has_turn:
        return "title", HEAVY
    return "loss" if look.targeted or seat["dying"] else "trim", ROUND


def _paint_title(
    canvas: Canvas, area: Rect, words: Words, seat: SeatShape, look: SeatLook, faded: bool
) -> None:
    sign = "◎" if look.targeted else "…" if look.asked and not look.has_turn else ""
    sign = f"✓{look.picked}" if look.picked else sign
    number, name = str(seat["seat"]), seat_name(words, seat)
    faction = words.name("faction_short", seat["faction"]) if seat["faction"] else ""
    room = area.width - 3 - len(number) - len(sign)
    gap = " " if width(name) + 2 <= room else ""
    ink = "faint" if faded else "me" if look.mine else "bright"
    title = [
        Span(gap + number, "key" if look.pickable else "soft"),
        Span(f" {clip(name, room)}{gap}", ink),
    ]
    end = canvas.write(area.inset(1), title)
    tail = [Span(sign, "gain" if look.picked else "loss" if look.targeted else "key")]
    if faction and end + width(faction) + len(sign) + 3 <= area.right:
        tail.insert(
            0,
            Span(f" {faction} ", "faint" if faded else seat["faction"]),
        )
    canvas.flush_right(area.inset(1), tail)


def _paint_foot(canvas: Canvas, area: Rect, words: Words, seat: SeatShape, look: SeatLook) -> None:
    foot = area.row(-1).inset(1)
    start, label = foot.right, standing(words, seat)
    if look.guess and not seat["role"]:
        label = [Span(words.name("role_short", look.guess) + "?", look.guess)]
    if label:
        start = canvas.flush_right(foot, [Span(f" {label[0].text} ", label[0].ink)])
    occupant = look.occupant
    name = words.text("ui.you") if look.mine else occupant.name or look.bot
    if look.bot and width(name) > start - foot.x - 2:
        name = words.text("nickname.mark")
    if occupant.autopilot or occupant.away:
        tag = words.text("ui.away" if occupant.away else "ui.auto")
        name = tag if look.mine else f"{tag}: {name}"
    if name and start - foot.x > 4:
        ink = "soft" if look.bot else "person"
        canvas.write(foot, [Span(f" {clip(name, start - foot.x - 2)} ", ink)])


def _vitals(words: Words, seat: SeatShape, look: SeatLook, room: int) -> Line:
    line = pips(seat["hp"], seat["max_hp"], 5)
    if look.hp_change:
        sign, ink = ("▲", "gain") if look.hp_change > 0 else ("▼", "loss")
        line.append(Span(f" {sign}{abs(look.hp_change)}", ink))
    line.append(Span(" " * max(6 - line_width(line), 1)))
    count = words.say("ui.hand_size" if room > 15 else "ui.hand_size_short", number=seat["cards"])
    return [*line, Span(count, "card" if seat["cards"] else "faint")]


def _rows(words: Words, seat: SeatShape, inside: Rect) -> list[Line]:
    """Equipment and states come first, and skills take the rows that are left."""
    room = inside.height - 1
    rows = belongings(words, seat, inside.width, room)
    skills = [
        Span(sign + words.name("skill", skill), "faint" if sign else "skill_dim")
        for skill in seat["skills"]
        for sign in ["✗" if skill in seat["silenced"] else "✓" * (skill in seat["spent"])]
    ]
    skill_rows, spare = _flow(skills, inside.width, "  "), room - len(rows)
    if 0 < spare < len(skill_rows):
        last = skill_rows[spare - 1][0]
        skill_rows[spare - 1] = [Span(clip(last.text, inside.width - 2) + " …", last.ink)]
    return rows + [[]] * (spare - len(skill_rows)) + skill_rows[:spare]


def belongings(words: Words, seat: SeatShape, across: int, room: int) -> list[Line]:
    """In the longest form that fits."""
    states = _states(words, seat)
    for short in (False, True):
        gear = _gear(words, seat, short)
        rows = _flow(gear, across) + _flow(states, across)
        if len(rows) <= room and all(width(span.text) <= across for span in gear):
            return rows
    rows = _flow(states + gear, across)
    if len(rows) > room:
        for size in (8, 6, 4):
            stubs = [Span(_stub(one.text, size), one.ink) for one in states + gear]
            if len(rows := _flow(stubs, across)) <= room:
                break

    return rows if len(rows) <= room else [*rows[: room - 1], _run_on(rows[room - 1 :], across)]


def _run_on(rows: list[Line], across: int) -> Line:
    return cut([span for row in rows for span in (*row, Span(" "))], across)


def all_belongings(words: Words, seat: SeatShape) -> list[Span]:
    return _states(words, seat) + _gear(words, seat, short=True)


def _stub(text: str, size: int) -> str:
    """Cut short, but a number at its end is kept."""
    name, _, number = text.strip("[]").rpartition(" ")
    if not number.isdecimal():
        name, number = text.strip("[]"), ""
    name = name if width(name) <= size else name.partition("(")[0]
    return "".join(cells(name)[:size]).rstrip() + number


def _gear(words: Words, seat: SeatShape, short: bool) -> list[Span]:
    spans: list[Span] = []
    worn = [(face["kind"], face["suppressed"], face["wear"]) for face in seat["equipment"]]
    for kind, suppressed, wear in [*worn, *((kind, False, 0) for kind in seat["lent"])]:
        brief = short or words.fact(f"card.{kind}.type", "").endswith("horse")
        name = words.text(f"card.{kind}.short") if brief else words.name("card", kind)
        reach = words.fact(f"card.{kind}.range", "")
        name = "✗" * suppressed + (f"{name}({reach})" if reach else name) + "·" * wear
        ink = "faint" if suppressed else "gear" if len(spans) < len(worn) else "skill_dim"
        spans.append(Span(name, ink))
    return spans


def mark_label(words: Words, mark: MarkShape) -> str:
    word, number = mark["word"], mark["number"]
    match mark["shows"]:
        case "seat" | "seats":
            value = "→" + ",".join(map(str, mark["seats"]))
        case "suit":
            value = SUIT_SIGNS.get(word, "")
        case "colour":
            value = words.name("choice", word)
        case "card":
            value = words.text(f"card.{word}.short")
        case "pile" if len(mark["cards"]) == 1:
            value = corner_of(mark["cards"][0].partition(" ")[2]).text
        case _:
            value = str(number) * (number > 1)
    return f"{words.name('mark', mark['id'])} {value}".strip().replace(" →", "→")


def badges(words: Words, seat: SeatShape) -> list[Span]:
    return [span for badge in seat["badges"] for span in words.inked(badge)]


def _other_heroes(words: Words, seat: SeatShape) -> list[Span]:
    """Those that the title does not name."""
    spans = [Span(f"?{hero_name(words, hero)}", "secret") for hero in seat["held"]]
    if seat["hero"] and seat["second"]:
        spans.insert(0, Span(f"+{hero_name(words, seat['second'])}", "hero"))
    if not seat["held"] and seat["veiled"] > (not (seat["hero"] or seat["second"])):
        spans.append(Span(f"+{words.text('ui.veiled')}", "secret"))
    return spans


def _states(words: Words, seat: SeatShape) -> list[Span]:
    spans = _other_heroes(words, seat) + badges(words, seat)
    spans += [
        Span(f"[✗{name}]", "faint") if face["suppressed"] else Span(f"[{name}]", "warn")
        for face in seat["delayed"]
        if (name := words.text(f"card.{face['kind']}.short"))
    ]
    spans += [Span(mark_label(words, mark), "gold") for mark in seat["marks"]]
    flags = (("chained", seat["chained"]), ("face_down", seat["face_down"]))
    return spans + [Span(words.text(f"ui.{flag}"), "warn") for flag, is_set in flags if is_set]


def _flow(spans: Sequence[Span], room: int, gap: str = " ") -> list[Line]:
    rows: list[Line] = []
    used = room
    for span in spans:
        size = width(span.text)
        if used + len(gap) + size > room:
            rows.append([Span(clip(span.text, room), span.ink)])
            used = size
        else:
            rows[-1] += [Span(gap), span]
            used += len(gap) + size
    return rows

"""One seat as a single row, for a screen too small to give each a box."""

from shaguan.core.hero_kill.shapes import SeatShape
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, line_width, pad
from shaguan.tui.panes.bars import cut
from shaguan.tui.panes.lore import pips
from shaguan.tui.panes.seat import (
    SeatLook,
    badges,
    belongings,
    ground_of,
    is_faded,
    seat_name,
    standing,
)
from shaguan.tui.rect import Rect
from shaguan.tui.words import Line, Span, Words

_ROOMY = 56
"""From this many columns there is room for the distance and the player."""
_NAME_COLUMNS = {"en": 10, "zh": 8}


def paint_seat_row(
    canvas: Canvas, row: Rect, words: Words, seat: SeatShape, look: SeatLook
) -> None:
    faded, roomy, ground = is_faded(seat, look), row.width >= _ROOMY, ground_of(seat, look)
    canvas.tint(row, "button" if look.has_turn and ground == "panel" else ground)
    name = pad(seat_name(words, seat), _NAME_COLUMNS[words.language] + 3 * roomy)
    line = [
        _sign(seat, look),
        Span(f"{seat['seat']:>2} ", "key" if look.pickable else seat["faction"] or "soft"),
        Span(name + " ", "me" if look.mine else "title" if look.has_turn else "bright"),
        *(_vitals(words, seat, look, roomy) if seat["alive"] else []),
    ]
    start = canvas.write(row, line, "faint", force=faded)
    rest = row.split(start - row.x)[1]
    end = canvas.flush_right(rest, _tail(words, seat, look, rest.width, roomy))
    rest = rest.split(end - start)[0]
    if not seat["alive"]:
        said = badges(words, seat) or [Span(words.text("ui.dead"), "faint")]
        canvas.write(rest, cut([Span(f"{text} ", ink) for text, ink in said], rest.width))
    for held in belongings(words, seat, rest.width, 1) if seat["alive"] else ():
        canvas.write(rest, held, "faint", force=faded)


def _sign(seat: SeatShape, look: SeatLook) -> Span:
    if look.picked:
        return Span("✓", "gain")
    if look.focused:
        return Span("▶", "focus")
    if look.targeted or seat["dying"]:
        return Span("!" if seat["dying"] else "◎", "loss")
    return Span("★", "title") if look.has_turn else Span("…" if look.asked else " ", "key")


def _vitals(words: Words, seat: SeatShape, look: SeatLook, roomy: bool) -> Line:
    line = pips(seat["hp"], seat["max_hp"], 5)
    line.append(Span(" " * max(5 - line_width(line), 0)))
    if look.hp_change:
        sign, ink = ("▲", "gain") if look.hp_change > 0 else ("▼", "loss")
        line.append(Span(sign, ink))
    count = words.say("ui.hand_size_short", number=seat["cards"])
    line.append(Span(f"{' ' * (not look.hp_change)}{count} ", "card" if seat["cards"] else "faint"))
    if roomy:
        distance = words.say("ui.distance", number=seat["distance"]) * bool(seat["distance"])
        line.append(Span(pad(distance, 4), "soft"))
    return line


def _tail(words: Words, seat: SeatShape, look: SeatLook, room: int, roomy: bool) -> Line:
    """Who plays it, and on whose side."""
    occupant, side = look.occupant, standing(words, seat)
    if not seat["title"] and words.has(f"role_short.{seat['role']}"):
        side = [Span(words.name("role_short", seat["role"]), side[0].ink)]
    elif look.guess and not seat["role"]:
        side = [Span(words.name("role_short", look.guess) + "?", look.guess)]
    who = (occupant.name or look.bot) * (roomy and not look.mine) or "*" * bool(look.bot)
    if occupant.autopilot or occupant.away:
        who = words.text("ui.away" if occupant.away else "ui.auto")
    spans = [Span(clip(who, max(room // 2 - 2, 6)), "soft" if look.bot else "person"), *side[:1]]
    return cut([Span(f" {text}", ink) for text, ink in spans if text], max(room - 6, 11))

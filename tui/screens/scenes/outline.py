"""A scene as it is read before it is played: who sits where, and with what."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from shaguan.core.files import BadFileError, parse_toml
from shaguan.core.spelling import printable, to_id
from shaguan.tui.cells import pad, width
from shaguan.tui.panes.lore import BLANK, hero_name, pips
from shaguan.tui.words import Line, Span, Words

Scene = dict[str, Any]
"""A scene file's table. The host has checked it, or will."""

MINI, CHOOSE = "scenes", "choose"
LIMITS = ("one_turn", "one_round")
AREAS = ("equipment", "delayed", "hand")
_NAMES = ("mode", "hero", "second", "spare", "role", "faction", "phase", *LIMITS)
_CORNER = re.compile(r"(.+)\s+([SHCD](?:10|[2-9AJQK]))", re.IGNORECASE)
_MOST_LISTED = 8
_PLAIN_HP, _SHARED_HP = 4, 3


def read(text: str) -> Scene:
    """With its names as ids, however they were typed."""
    with suppress(BadFileError):
        return _tidy(parse_toml(text))
    return {}


def _tidy(table: Scene) -> Scene:
    tidy = {to_id(key): value for key, value in table.items()}
    for key, value in tidy.items():
        if key in _NAMES:
            tidy[key] = to_id(value)
        elif key in (*AREAS, "pile"):
            tidy[key] = [_card(one) for one in value]
        elif key in ("seat", "skills"):
            tidy[key] = [_tidy(one) if key == "seat" else to_id(one) for one in value]
    return tidy


def _card(typed: str) -> str:
    typed = unicodedata.normalize("NFKC", typed).strip()
    found = _CORNER.fullmatch(typed)
    return f"{to_id(found[1])} {found[2].upper()}" if found else to_id(typed)


def mode_of(scene: Scene) -> str:
    return str(scene.get("mode", "identity" if "options" in scene else MINI))


def card_line(words: Words, card: str) -> Line:
    return words.label(card) if " " in card else [Span(words.name("card", card), "card")]


def cards_line(words: Words, cards: list[str]) -> Line:
    shown = [card_line(words, card) for card in cards[:_MOST_LISTED]]
    shown += [[Span(f"+{len(cards) - _MOST_LISTED}")]] * (len(cards) > _MOST_LISTED)
    return [span for line in shown for span in (Span(words.text("scenes.comma")), *line)][1:]


def hero_span(words: Words, hero: str) -> Span:
    if hero in ("", CHOOSE):
        return Span(words.text("scenes.any_hero" if hero else "scenes.plain_hero"), "gold")
    return Span(hero_name(words, hero), "hero")


def heroes_line(words: Words, seat: Scene) -> Line:
    first = hero_span(words, seat.get("hero", ""))
    return [first, Span("+"), hero_span(words, seat["second"])] if "second" in seat else [first]


def most_hp(words: Words, seat: Scene) -> int:
    """0 while it depends on a choice."""
    heroes = [seat[key] for key in ("hero", "second") if key in seat]
    if "max_hp" not in seat and CHOOSE in heroes:
        return 0
    printed = [words.fact(f"hero.{hero}.hp", _PLAIN_HP) for hero in heroes] or [_PLAIN_HP]
    usual = max(sum(printed) - _SHARED_HP * (len(printed) - 1), 1)
    return int(seat.get("max_hp", usual) + seat.get("hp_bonus", 0))


def role_span(words: Words, seat: Scene) -> Span:
    role = seat.get("role", "")
    return Span(words.name("role", role) if role else "", role)


def seat_lines(words: Words, scene: Scene, number: int, *, secret: bool = False) -> list[Line]:
    """`secret` leaves out a role and a hand that the table would not show."""
    seat, has_heroes = scene["seat"][number - 1], mode_of(scene) != "mafia"
    starts = has_heroes and number == scene.get("turn", 1)
    head = [Span(f"{'★' if starts else ' '}{number} ", "key")]
    is_known = not secret or seat.get("revealed") or seat.get("role") == "lord"
    role, ink = role_span(words, seat) if is_known else Span("?", "faint")
    across = max(width(role), width(words.name("role", "loyalist")))
    head += [Span(pad(role, across) + " ", ink)] * bool(role)
    head += [*heroes_line(words, seat), Span(" ")] * has_heroes
    head += [Span(f"({words.text('ui.you')}) ", "me")] * (number == scene.get("player", 1))
    if not seat.get("alive", True):
        return [[*head, Span(words.text("ui.dead"), "faint")]]
    if has_heroes and (most := most_hp(words, seat)):
        head += pips(min(seat.get("hp", most), most), most)
    elif has_heroes and (seat.get("hp") or seat.get("hp_bonus")):
        head += words.line("scenes.hp", **seat)
    cards = [card for area in AREAS[:2] for card in seat.get(area, ())]
    parts = [
        [Span(text, "gear") for text, _ in cards_line(words, [one.split()[0] for one in cards])],
        words.line("scenes.extra_skills", **seat) if seat.get("skills") else [],
        *(words.line(f"scenes.{one}") for one in ("chained", "face_down") if seat.get(one)),
    ]
    if seat.get("hand") and not secret:
        parts.append([Span(words.text("scenes.holds"), "soft"), *cards_line(words, seat["hand"])])
    # A first span in the ink of a key makes a long line hang from it.
    return [head, *([Span("    ", "key"), *part] for part in parts if part)]


def outline(
    words: Words, scene: Scene, title: str, *, whole: bool = False, clue: str = ""
) -> list[Line]:
    """Unless it is `whole`, a scene with hidden roles keeps its secrets."""
    mode, seats = mode_of(scene), scene.get("seat", [])
    is_open, player = whole or mode == MINI, scene.get("player", 1)
    lines = [[Span(printable(title), "title")]]
    if mode != MINI:
        lines[0].append(Span(f"  {words.name('mode', mode)}", "soft"))
    elif any(seat.get("role") == "lord" for seat in seats):
        lines.append([Span(words.text(f"goal.{seats[player - 1]['role']}"), "gold")])
    for limit in (one for one in LIMITS if one in scene):
        lines.append([Span(words.say(f"scenes.{limit}", side=scene[limit]), "warn")])
    lines += [[Span(clue, "soft")]] * bool(clue) + [BLANK]
    for number in range(1, len(seats) + 1):
        lines += seat_lines(words, scene, number, secret=not is_open and number != player)
    if is_open and scene.get("pile"):
        lines += [
            BLANK,
            [Span(words.text("scenes.on_top"), "soft"), *cards_line(words, scene["pile"])],
        ]
    return lines

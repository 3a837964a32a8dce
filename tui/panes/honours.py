"""Counters and achievements in words, for a game's result and for a player's record."""

from collections.abc import Collection, Iterable, Mapping

from shaguan.tui.words import Line, Span, Words

MEDAL = "◎"


def listed(parts: Iterable[Line]) -> Line:
    return [span for part in parts if part for span in (Span(" · ", "faint"), *part)][1:]


def sums(words: Words, counters: Mapping[str, int]) -> Line:
    """Each is one span in the ink of a name, so that wrapping never parts it from its number."""
    shown = {name: number for name, number in counters.items() if number}
    return listed(
        [Span(words.say(f"counter.{name}.sum", number=number), "card")]
        for name, number in shown.items()
    )


def honour_name(words: Words, achievement: str, new: Collection[str] = ()) -> Line:
    name = Span(words.text(f"achievement.{achievement}.name"), "title")
    return [name, *[Span(" " + words.text("scores.new"), "gain")] * (achievement in new)]


def honour_line(words: Words, achievement: str, new: Collection[str] = ()) -> Line:
    condition = Span("  " + words.text(f"achievement.{achievement}.text"), "soft")
    return [Span(f"{MEDAL} ", "gold"), *honour_name(words, achievement, new), condition]


def honour_names(words: Words, achievements: Iterable[str], new: Collection[str] = ()) -> Line:
    names = listed(honour_name(words, one, new) for one in achievements)
    return [Span(f"{MEDAL} ", "gold"), *names] if names else []


def medals(count: int) -> Line:
    return [Span(f"{MEDAL}{count}", "title")] if count else []


def change(points: int | None) -> Line:
    return [] if points is None else [Span(f"{points:+}", "loss" if points < 0 else "gain")]

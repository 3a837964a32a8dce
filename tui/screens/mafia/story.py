"""What really happened in one night, and on the day after it."""

from collections.abc import Iterator

from shaguan.core.mafia.shapes import Night
from shaguan.tui.screens.mafia.town import Town
from shaguan.tui.words import Line, Span, Words


def tell_night(town: Town, words: Words, night: Night) -> Iterator[Line]:
    saved = bool(night.attacked) and night.attacked == night.injected
    happened = {
        "saved": saved,
        "attacked": night.attacked and not saved,
        "no_attack": not night.attacked,
        "shot": night.shot,
        "checked": night.checked,
        "injected": night.injected and not saved,
        "overdosed": night.overdosed,
    }
    yield [Span(words.say("log.night_fell", number=night.number), "title")]
    for name in (name for name, did in happened.items() if did):
        yield [Span(" "), *words.line(f"mafia.story.{name}", **night._asdict())]
    for day, seat, at_night, _ in town.deaths.values():
        if day == night.number and not at_night:
            told = words.line("mafia.story.executed", seat=seat, role=town.known(seat))
            yield [Span(" "), *(Span(text, ink or "soft") for text, ink in told)]

"""Events and answers as plain data, and a game rebuilt from a checkpoint and the answers since."""

from collections.abc import Mapping, Sequence
from typing import Any

from shaguan.core.engine.driver import Driver
from shaguan.core.engine.events import Event, Secret
from shaguan.core.engine.phrase import RefusedError
from shaguan.core.engine.requests import Answer, Request


def save_event(event: Event) -> dict[str, Any]:
    if not isinstance(event, Secret):
        return {"event": type(event).__name__, "fields": event._asdict()}
    cover = save_event(event.cover) if event.cover else None
    return {**save_event(event.event), "audience": list(event.audience), "cover": cover}


def load_event(saved: Mapping[str, Any], types: Mapping[str, Any]) -> Event:
    """A field that an event gains in a later release must have a default."""
    kind = types[saved["event"]]
    fields = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in saved["fields"].items()
        if name in kind._fields
    }
    event: Event = kind(**fields)
    if "audience" not in saved:
        return event
    cover = load_event(saved["cover"], types) if saved["cover"] else None
    return Secret(event, tuple(saved["audience"]), cover)


def save_answer(request: Request, answer: Answer) -> list[Any]:
    if not answer.option:
        return [request.seat]
    places = [request.items.index(item) for item in answer.items]
    return [request.seat, answer.option, places, answer.choice, list(answer.seats)]


def replay(driver: Driver, answers: Sequence[Sequence[Any]]) -> int:
    """Starts the game and gives it the answers, up to any that the rules no longer allow.

    Returns how many were taken.
    """
    driver.start()
    for taken, (seat, *parts) in enumerate(answers):
        option, places, choice, seats = parts or ("", (), "", ())
        try:
            items = tuple(driver.open[seat].items[place] for place in places)
        except LookupError:
            return taken
        try:
            driver.answer(seat, Answer(option, items, choice, tuple(seats)))
        except RefusedError:
            return taken
    return len(answers)

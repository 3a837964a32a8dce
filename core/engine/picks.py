"""A decision as a person makes it: a short run of picks, each from a menu that says why not."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from shaguan.core.engine.phrase import Phrase, RefusedError
from shaguan.core.engine.requests import (
    DECLINE,
    MUST_ANSWER,
    NO_ITEM,
    NO_SEAT,
    NOT_OFFERED,
    Answer,
    Option,
    Request,
)

Kind = Literal["option", "item", "choice", "seat", "done", "decline"]
_NEXT_STAGE: dict[Kind, Kind] = {"item": "choice", "choice": "seat", "seat": "done"}


class Pick(NamedTuple):
    """`value` is an option or choice id, or an item's place or a seat's number in decimal."""

    kind: Kind
    value: str = ""


@dataclass
class Entry:
    pick: Pick
    why_not: Phrase | None = None
    picked: bool = False
    final: bool = False
    """Picking it completes the answer."""
    via: str = ""
    """For an item that is barred here: an option to pick first, which then takes it."""


@dataclass
class Menu:
    picks: list[Pick] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    prompt: Phrase | None = None
    least: int = 0
    most: int = 0


class Walk:
    """Follows picks through a request. Raises RefusedError at the first one not allowed."""

    stage: Kind

    def __init__(self, request: Request, picks: Sequence[Pick] = ()) -> None:
        self.request = request
        self.picks: list[Pick] = []
        self._start(request.options[0])
        # The first option needs no pick of its own, unless it has nothing else to pick.
        self._implied = self.stage != "done" and not self.option.bar()
        if not self._implied:
            self.stage = "option"
        for pick in picks:
            self._take(pick)

    @property
    def answer(self) -> Answer | None:
        return self.draft if self.stage == "done" else None

    def menu(self) -> Menu:
        entries = [self._entry(pick) for pick in self._candidates()]
        prompt = self.option.prompt(self.draft, self.stage) if self.picks else None
        return Menu(self.picks, entries, prompt, *self._count())

    def _start(self, option: Option) -> None:
        self.option = option
        self.draft = Answer(option.id)
        self.stage = "item"
        self._skip_empty_stages()

    def _count(self, stage: Kind | None = None) -> tuple[int, int]:
        match stage or self.stage:
            case "item":
                return self.option.item_count()
            case "choice":
                return (1, 1) if self.option.choices(self.draft.items) else (0, 0)
            case "seat":
                return self.option.seat_count(self.draft.items, self.draft.choice)
        return (1, 1)

    def _skip_empty_stages(self) -> None:
        while self.stage != "done" and not self._count()[1]:
            self.stage = _NEXT_STAGE[self.stage]

    def _advance(self) -> None:
        self.stage = _NEXT_STAGE[self.stage]
        self._skip_empty_stages()

    def _held(self) -> int:
        return len(self.draft.items if self.stage == "item" else self.draft.seats)

    def _candidates(self) -> list[Pick]:
        request = self.request
        found: list[Pick] = []
        match self.stage:
            case "item":
                found += [Pick("item", str(place)) for place in range(len(request.items))]
            case "choice":
                found += [Pick("choice", one) for one in self.option.choices(self.draft.items)]
            case "seat":
                found += [Pick("seat", str(seat)) for seat in request.seats]
        least, most = self._count()
        if self.stage in ("item", "seat") and (most > 1 or not least) and self._held() >= least:
            found.append(Pick("done"))
        if not self.picks:
            others = request.options[1:] if self._implied else request.options
            found += [Pick("option", option.id) for option in others]
            if request.optional:
                found.append(Pick("decline"))
        return found

    def _item(self, pick: Pick) -> Any:
        return self.request.items[int(pick.value)]

    def _entry(self, pick: Pick) -> Entry:
        if pick in self.picks and pick.kind in ("item", "seat"):
            return Entry(pick, picked=True)
        why_not = self._bar(pick)
        if why_not and pick.kind == "item" and not self.picks:
            for option in (one for one in self.request.options[1:] if one.starts_from_item):
                with suppress(RefusedError):
                    walk = Walk(self.request, [Pick("option", option.id), pick])
                    return Entry(pick, why_not, final=walk.stage == "done", via=option.id)
        final = not why_not and Walk(self.request, [*self.picks, pick]).stage == "done"
        return Entry(pick, why_not, final=final)

    def _bar(self, pick: Pick) -> Phrase | None:
        """Also bars a pick that is legal so far but can lead to no legal answer."""
        request, option, draft = self.request, self.option, self.draft
        if pick.kind in ("item", "seat") and self._held() >= self._count()[1]:
            return Phrase("why.enough", {})
        match pick.kind:
            case "decline":
                return None
            case "option":
                option = request.option(pick.value) or option
                why, draft = option.bar(), Answer(option.id)
            case "item":
                why = request.item_bar(option, draft.items, self._item(pick))
                draft = draft._replace(items=(*draft.items, self._item(pick)))
            case "choice":
                why, draft = None, draft._replace(choice=pick.value)
            case "seat":
                why = request.seat_bar(option, draft, int(pick.value))
                draft = draft._replace(seats=(*draft.seats, int(pick.value)))
            case "done":
                why = None
        if why or request.complete(option, draft):
            return why
        return NO_SEAT if self._has_items(option, draft.items) else NO_ITEM

    def _has_items(self, option: Option, chosen: tuple[Any, ...]) -> bool:
        for item in self.request.items:
            if len(chosen) < option.item_count()[0] and not self.request.item_bar(
                option, chosen, item
            ):
                chosen = (*chosen, item)
        return len(chosen) >= option.item_count()[0]

    def _take(self, pick: Pick) -> None:
        if self.stage == "done" or pick not in self._candidates():
            raise RefusedError(MUST_ANSWER if pick.kind == "decline" else NOT_OFFERED)
        if why := self._bar(pick):
            raise RefusedError(why)
        self.picks.append(pick)
        match pick.kind:
            case "decline":
                self.draft, self.stage = DECLINE, "done"
            case "option":
                self._start(self.request.option(pick.value) or self.option)
            case "item":
                self.draft = self.draft._replace(items=(*self.draft.items, self._item(pick)))
                self._advance_if_full()
            case "choice":
                self.draft = self.draft._replace(choice=pick.value)
                self._advance()
            case "seat":
                self.draft = self.draft._replace(seats=(*self.draft.seats, int(pick.value)))
                self._advance_if_full()
            case "done":
                self._advance()

    def _advance_if_full(self) -> None:
        """A last stage of several picks waits for `done`, so that a slip can be taken back."""
        most = self._count()[1]
        more_follows = self.stage == "item" and self._count("choice")[1] + self._count("seat")[1]
        if self._held() == most and (most == 1 or more_follows):
            self._advance()


def sole_answer(request: Request) -> Answer | None:
    """The answer to a request that leaves nothing to decide."""
    if request.optional:
        return DECLINE if request.only_declines() else None
    walk = Walk(request)
    while walk.answer is None:
        allowed = [one.pick for one in walk.menu().entries if not one.why_not and not one.picked]
        if len(allowed) != 1:
            return None
        walk = Walk(request, [*walk.picks, *allowed])
    return walk.answer

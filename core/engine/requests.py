"""What a seat is asked, the ways it may answer, and the one validator for people and bots."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from shaguan.core.engine.phrase import Phrase, phrase


class Purpose(StrEnum):
    """What a decision is for, so that a bot can make one it has no advice on."""

    HELP = "help"
    HARM = "harm"
    PAY = "pay"
    GAIN = "gain"


class Answer(NamedTuple):
    """One whole decision. An empty `option` declines."""

    option: str = ""
    items: tuple[Any, ...] = ()
    choice: str = ""
    seats: tuple[int, ...] = ()


DECLINE = Answer()
LAPSE = Answer("lapse")
"""The default of a request whose rules must know that time ran out. No menu leads to it."""
NONE = (0, 0)
ONE = (1, 1)

MUST_ANSWER = phrase("why.must_answer")
NOT_OFFERED = phrase("why.not_offered")
PICKED_TWICE = phrase("why.picked_twice")
NO_ITEM = phrase("why.no_item")
NO_SEAT = phrase("why.no_target")


class Option:
    """One way to answer: some items, then a choice, then some seats. Any part may be empty.

    Each `*_bar` method gives the reason why something is not allowed, or None if it is.
    """

    __slots__ = ("id",)

    def __init__(self, option_id: str) -> None:
        self.id = option_id

    @property
    def purpose(self) -> Purpose | None:
        """What it is for, where that is not the purpose of the whole request."""
        return None

    @property
    def starts_from_item(self) -> bool:
        """Whether picking an item that the first option cannot take may start this one instead."""
        return False

    def bar(self) -> Phrase | None:
        return None

    def item_count(self) -> tuple[int, int]:
        return NONE

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        return NOT_OFFERED

    def choices(self, items: tuple[Any, ...]) -> Sequence[str]:
        return ()

    def seat_count(self, items: tuple[Any, ...], choice: str) -> tuple[int, int]:
        return NONE

    def seat_bar(self, draft: Answer, seat: int) -> Phrase | None:
        return NOT_OFFERED

    def first_seat_bar(self, items: tuple[Any, ...], choice: str, seat: int) -> Phrase | None:
        """`seat_bar` with no seat named yet, for which an option may have a quicker way."""
        return self.seat_bar(Answer(self.id, items, choice), seat)

    def prompt(self, draft: Answer, picking: str) -> Phrase | None:
        """What to ask for the next pick, where the request's own prompt does not say."""
        return None


class Request:
    """A question to one seat. Its `prompt` is public; its items and options are not."""

    seat: int
    prompt: Phrase
    purpose: Purpose
    optional: bool
    seconds: float
    form: str
    """A hint for how to show it. Any request can be answered without knowing its form."""
    thread: int
    """Requests with the same non-zero thread can all be declined with one key."""
    approved: Answer | None = None
    """The last answer that `refusal` passed, so that a bot's own check need not be repeated."""

    @property
    def items(self) -> Sequence[Any]:
        raise NotImplementedError

    @property
    def options(self) -> Sequence[Option]:
        raise NotImplementedError

    @property
    def seats(self) -> Sequence[int]:
        """Every seat at the table, in the order that defaults prefer them."""
        raise NotImplementedError

    @property
    def at_rest(self) -> bool:
        """Whether a checkpoint may be taken while it is open. Such a request is always shown."""
        return False

    @property
    def telling(self) -> bool:
        """Whether answering at once could betray something that only this seat knows."""
        return True

    @property
    def has_floor(self) -> bool:
        """Whether it is a speech, which a referee may lengthen or end."""
        return False

    @property
    def is_contended(self) -> bool:
        """Whether it is first come, first served: its one aside may bar the same to others."""
        return False

    def describe(self, item: Any) -> dict[str, Any]:
        """An item as plain data, as far as the seat may know it."""
        raise NotImplementedError

    def is_aside(self, answer: Answer) -> bool:
        """Whether it takes effect at once and leaves the request open, as a line of a speech."""
        return False

    def take_aside(self, answer: Answer) -> None:
        raise NotImplementedError

    def offers(self, item: Any) -> bool:
        return item in self.items

    def option(self, option_id: str) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return None

    def refusal(self, answer: Answer) -> Phrase | None:
        option_id, items, choice, seats = answer
        if not option_id:
            if answer != DECLINE:
                return NOT_OFFERED
            return None if self.optional else MUST_ANSWER
        option = self.option(option_id)
        if option is None:
            return NOT_OFFERED
        if why := option.bar() or self.items_refusal(option, items):
            return why
        if choice not in (option.choices(items) or ("",)):
            return NOT_OFFERED
        least, most = option.seat_count(items, choice)
        if not least <= len(seats) <= most:
            return phrase("why.seat_count", least=least, most=most if most > least else 0)
        if seats and (why := self._seats_refusal(option, answer)):
            return why
        self.approved = answer
        return None

    def item_bar(self, option: Option, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        return PICKED_TWICE if item in chosen else option.item_bar(chosen, item)

    def seat_bar(self, option: Option, draft: Answer, seat: int) -> Phrase | None:
        return PICKED_TWICE if seat in draft.seats else option.seat_bar(draft, seat)

    def items_refusal(self, option: Option, items: tuple[Any, ...]) -> Phrase | None:
        least, most = option.item_count()
        if not least <= len(items) <= most:
            return phrase("why.item_count", least=least, most=most if most > least else 0)
        chosen: tuple[Any, ...] = ()
        for item in items:
            if not self.offers(item):
                return NOT_OFFERED
            if why := PICKED_TWICE if item in chosen else option.item_bar(chosen, item):
                return why
            chosen += (item,)
        return None

    def _seats_refusal(self, option: Option, answer: Answer) -> Phrase | None:
        _, items, choice, seats = answer
        named: tuple[int, ...] = ()
        for seat in seats:
            if seat not in self.seats:
                return NOT_OFFERED
            if named:
                why = self.seat_bar(option, Answer(option.id, items, choice, named), seat)
            else:
                why = option.first_seat_bar(items, choice, seat)
            if why:
                return why
            named += (seat,)
        return None

    def only_declines(self) -> bool:
        return self.optional and self.first_answer() is None

    def default(self) -> Answer:
        """What a time-out answers: decline if allowed, or else the first legal picks."""
        return DECLINE if self.optional else self.first_answer() or DECLINE

    def first_answer(self) -> Answer | None:
        for option in self.options:
            if not option.bar() and (answer := self.complete(option, Answer(option.id))):
                return answer
        return None

    def complete(
        self, option: Option, draft: Answer, order: Callable[[Sequence[Any]], Sequence[Any]] = list
    ) -> Answer | None:
        """The shortest legal answer that begins with `draft`, trying picks in the given order."""
        dead_ends: set[frozenset[Any]] = set()

        def with_items(items: tuple[Any, ...]) -> Answer | None:
            if len(items) >= option.item_count()[0]:
                choices = [draft.choice] if draft.choice else order(option.choices(items) or [""])
                for choice in choices:
                    if found := with_seats(Answer(option.id, items, choice, draft.seats)):
                        return found
                return None
            for item in order(self.items):
                more = (*items, item)
                if not self.item_bar(option, items, item) and frozenset(more) not in dead_ends:
                    if found := with_items(more):
                        return found
                    dead_ends.add(frozenset(more))
            return None

        def with_seats(answer: Answer) -> Answer | None:
            if len(answer.seats) >= option.seat_count(answer.items, answer.choice)[0]:
                return answer
            for seat in order(self.seats):
                if not self.seat_bar(option, answer, seat) and (
                    found := with_seats(answer._replace(seats=(*answer.seats, seat)))
                ):
                    return found
            return None

        return with_items(draft.items)

"""What a line can answer: a list of numbered choices, or a blank to fill in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count


@dataclass(frozen=True)
class Choice:
    label: str
    act: Callable[[], object]
    number: int | None = None
    """Left out, it is the next after all that are given."""
    barred: str = ""
    """Why it cannot be taken. It is not listed, but its number tells this."""
    about: Callable[[], Iterable[str]] | None = None
    listed: bool = True


class Menu:
    def __init__(
        self, heading: Sequence[str], choices: Iterable[Choice], footing: Sequence[str] = ()
    ) -> None:
        self.heading, self.footing = heading, footing
        given = list(choices)
        free = count(max((one.number or 0 for one in given), default=0) + 1)
        numbered = {next(free) if one.number is None else one.number: one for one in given}
        self.choices = {
            number: replace(numbered[number], number=number)
            for number in sorted(numbered, key=lambda number: (not number, number))
        }

    @property
    def offered(self) -> list[Choice]:
        return [one for one in self.choices.values() if one.listed and not one.barred]


@dataclass(frozen=True)
class Blank:
    label: str
    take: Callable[[str], object]
    secret: bool = False
    takes_nothing: bool = False
    """An empty line is an answer too, and not a step back."""


Prompt = Menu | Blank

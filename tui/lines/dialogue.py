"""What is being asked of the reader now, and what they have been told of it."""

import time
from collections.abc import Callable, Iterable
from types import UnionType

from shaguan.net import protocol as p
from shaguan.tui.client import Client
from shaguan.tui.lines.aloud import Aloud
from shaguan.tui.lines.console import Console
from shaguan.tui.lines.menu import Blank, Choice, Menu, Prompt

PAGE = 24
_UNHEARD_SECONDS = 2.0
_ALWAYS_A_REPLY = p.Refused | p.Challenge | p.NeedsPassword


class Dialogue:
    def __init__(self, client: Client, console: Console) -> None:
        self.client = client
        self.console = console
        self.say = console.say
        self.prompt: Prompt | None = None
        """As it was last read out: a number means what the reader heard, whatever has changed."""
        self.opened: list[Callable[[], Prompt]] = []
        """Menus and blanks over the place's own, the uppermost last."""
        self.due = False
        """The prompt is to be read out."""
        self.awaited: type | UnionType | None = None
        self.turn = 0
        """It moves on when a question or a place does, and older numbers are then void."""
        self.onward: p.RoomState | None = None
        """A room that has been left in order to go on with its mode in the lobby."""
        self._brief = False
        self._unheard_until = 0.0
        self._unread: list[Choice] = []

    def open(self, prompt: Callable[[], Prompt]) -> None:
        self.opened.append(prompt)
        self.again()

    def ask(self, blank: Blank) -> None:
        self.open(lambda: blank)

    def close(self) -> None:
        del self.opened[-1:]
        self.console.secret = False
        self.again()

    def again(self, *, brief: bool = False) -> None:
        """If `brief`, its choices are as before and are not read out."""
        self._brief, self.due = brief and (self._brief or not self.due), True

    def request(self, message: p.ToHost, reply: type | UnionType, *, brief: bool = False) -> None:
        """The prompt comes again after the reply, and typing waits for that."""
        self.client.send(message)
        self.awaited = reply
        self.again(brief=brief)

    def notice(self, message: p.ToClient) -> None:
        if self.awaited and isinstance(message, self.awaited | _ALWAYS_A_REPLY):
            self.awaited = None

    def move_on(self, *, unanswered: bool = False) -> None:
        """After a question that ran out, its answer may still be on its way."""
        self.turn += 1
        # A password's blank stays, or the password would be typed in the open.
        self.opened = self.opened[-1:] if self.console.secret else []
        self.prompt = self.awaited = None
        self.again()
        if unanswered:
            self._unheard_until = time.monotonic() + _UNHEARD_SECONDS

    @property
    def turn_heard(self) -> int:
        """The turn that something typed at this moment can be meant for."""
        return self.turn - (time.monotonic() < self._unheard_until)

    def refresh(self, words: Aloud, own: Callable[[], Prompt | None]) -> None:
        self.prompt = prompt = self.opened[-1]() if self.opened else own()
        if self.opened and isinstance(prompt, Menu) and 0 not in prompt.choices:
            prompt.choices[0] = Choice(words.text("lines.back"), self.close, 0)
        self.console.secret = isinstance(prompt, Blank) and prompt.secret

    def read_out(self, words: Aloud) -> None:
        prompt, brief = self.prompt, self._brief
        self.due = self._brief = False
        if isinstance(prompt, Blank):
            self.say(prompt.label, words.text("lines.unseen") * prompt.secret)
        elif prompt and not brief:
            self.say(*prompt.heading)
            self.list_choices(words, prompt.offered)
            self.say(*prompt.footing)

    def list_choices(self, words: Aloud, choices: Iterable[Choice] | None = None) -> None:
        """A page of them, or the next page of the last. The way out is on every page."""
        rest = self._unread if choices is None else list(choices)
        way_out = [one for one in rest if one.number == 0]
        rest = [one for one in rest if one.number]
        self.say(*(f"{one.number}. {one.label}" for one in rest[:PAGE] + way_out))
        self._unread = rest[PAGE:] + way_out
        if rest[PAGE:]:
            self.say(words.say("lines.more", number=len(rest) - PAGE))

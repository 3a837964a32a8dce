"""What every place has: its own menu, and the commands that work anywhere."""

import unicodedata
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from shaguan.net import protocol as p
from shaguan.tui.client import as_talk
from shaguan.tui.lines import account, lore
from shaguan.tui.lines.aloud import Aloud
from shaguan.tui.lines.dialogue import Dialogue
from shaguan.tui.lines.menu import Blank, Choice, Menu, Prompt
from shaguan.tui.words import LANGUAGES, catalogue

_WORDS = "lines.word."


class Command(NamedTuple):
    run: Callable[..., object]
    takes_text: bool = False


@cache
def _command_names() -> dict[str, str]:
    """By each word for it, in either language."""
    return {
        word: key.removeprefix(_WORDS)
        for key, text in catalogue().items()
        if key.startswith(_WORDS)
        for language in LANGUAGES
        for word in text[language].split()
    }


def folded(typed: str) -> str:
    """Capitals, and the wide letters of an input method, mean the same."""
    return unicodedata.normalize("NFKC", typed).casefold().strip()


def number_in(typed: str) -> int | None:
    digits = folded(typed).rstrip(".。")
    return int(digits) if digits.isdecimal() and len(digits) < 6 else None


class Place:
    """By itself, it is the way between two others, where nothing is asked."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.client = dialogue.client
        self.say = dialogue.say

    @property
    def words(self) -> Aloud:
        return Aloud(self.client.prefs.language)

    def prompt(self) -> Prompt | None:
        return None

    def arrive(self) -> None:
        """Says where the reader now is."""

    def leave(self) -> None:
        """Nothing more is to be said of this place."""

    def on_typing(self) -> None:
        """A key has been pressed."""

    def receive(self, message: p.ToClient) -> None:
        if isinstance(message, p.Said | p.Notice):
            self.say(self.words.tell(as_talk(message)))
        elif isinstance(message, p.Refused):
            self.say(self.words.tell(message.why))

    def note(self, key: str, /, **args: object) -> None:
        self.say(self.words.say(key, **args))

    def commands(self) -> dict[str, Command]:
        client, dialogue = self.client, self.dialogue
        company = {
            "say": Command(self.talk, takes_text=True),
            "people": Command(partial(dialogue.open, partial(account.people, self))),
        }
        own = {"settings": Command(partial(dialogue.open, partial(account.own, self)))}
        return {
            "back": Command(self.back),
            "info": Command(self.describe, takes_text=True),
            "why": Command(self._why),
            "more": Command(lambda: dialogue.list_choices(self.words)),
            "find": Command(self._find, takes_text=True),
            **(company | own if client.shared and client.name else {}),
            "rules": Command(partial(dialogue.open, partial(lore.manual, self))),
            "language": Command(self.switch_language),
            "help": Command(self.help),
            "quit": Command(self.quit),
        }

    def obey(self, line: str) -> None:
        word, _, text = line.strip().partition(" ")
        name = _command_names().get(folded(word), "")
        command = self.commands().get(name)
        if command and command.takes_text:
            command.run(text.strip())
        elif command and not text:
            command.run()
        else:
            # So that a sentence which begins with "a" does not switch the autopilot on.
            self.note("lines.not_here" if name and not text else "lines.not_understood")

    def repeat(self) -> None:
        self.dialogue.again()

    def back(self) -> None:
        if self.dialogue.opened:
            self.dialogue.close()
        else:
            self.note("lines.no_way_back")

    def quit(self) -> None:
        self.client.quitting = True

    def switch_language(self) -> None:
        self.client.cycle("language")
        self.note("lines.language_is")
        self.dialogue.again()

    def help(self) -> None:
        words = self.words
        self.note("lines.how")
        for name in self.commands():
            ways = words.text("lines.or").join(words.text(_WORDS + name).split())
            self.say(words.headed(ways, words.text(f"lines.does.{name}")))

    def talk(self, text: str) -> None:
        if text:
            self.client.send(p.Say(text))
        else:
            self.dialogue.ask(Blank(self.words.text("lines.say_what"), self.talk))

    @property
    def _choices(self) -> dict[int, Choice]:
        prompt = self.dialogue.prompt
        return prompt.choices if isinstance(prompt, Menu) else {}

    def describe(self, what: str) -> None:
        number = number_in(what)
        if not what:
            self.dialogue.ask(Blank(self.words.text("lines.look_up"), self.describe))
        elif number is None:
            self.say(*lore.look_up(self.words, what))
        elif choice := self._choices.get(number):
            self.say(*(choice.about() if choice.about else [choice.label]), choice.barred)
        else:
            self.note("lines.no_such_choice", number=number)

    def _why(self) -> None:
        words = self.words
        reasons: dict[str, list[str]] = {}
        for choice in self._choices.values():
            if choice.barred:
                reasons.setdefault(choice.barred, []).append(choice.label)
        for why, labels in reasons.items():
            self.say(words.headed(words.text("lines.and").join(labels), why))
        if not reasons:
            self.note("lines.nothing_barred")

    def _find(self, text: str) -> None:
        wanted = folded(text)
        found = [
            one for one in self._choices.values() if wanted in folded(one.label) and not one.barred
        ]
        self.dialogue.list_choices(self.words, found)
        if not found:
            self.note("lines.nothing_found")

"""The page of a player's record, with a tab for each part of it."""

from functools import partial
from typing import Any

from shaguan.core.records.shapes import HEADINGS
from shaguan.net import protocol as p
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.client import Client
from shaguan.tui.panes.art import paint_art
from shaguan.tui.panes.bars import paint_header, paint_notice
from shaguan.tui.panes.grid import grid
from shaguan.tui.panes.lists import paint_list, paint_overflow, paint_tabs, window
from shaguan.tui.panes.portrait import likeness_of, paint_portrait
from shaguan.tui.rect import Rect
from shaguan.tui.screens.page import DIGITS, Page, step
from shaguan.tui.screens.records.lists import Games, Honours, Leaders, Listing, Totals
from shaguan.tui.screens.records.overview import overview
from shaguan.tui.words import Span

_SEAL_COLUMNS, _ROOM_FOR_SEAL = 24, 70
_A_PAGE = 10
_MOVES = {"up": -1, "down": 1, "pageup": -_A_PAGE, "pagedown": _A_PAGE}


class RecordsPage(Page):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._record: p.Record | None = None
        self._honours, self._games, self._leaders = Honours(), Games(), Leaders()
        self._lists: dict[str, Listing[Any]] = {
            **{heading: Totals() for heading in HEADINGS},
            "honours": self._honours,
            "games": self._games,
            **({"leaders": self._leaders} if client.shared else {}),
        }
        self._tabs = ["overview", *self._lists]
        self._tab = self._scroll = 0
        self._has_more = False
        self._ask()

    def _ask(self) -> None:
        """The record comes last, and until then the page says that it is loading."""
        self._asked_as = (self.client.name, self.client.profile.has_password)
        for question in (p.AskPastGames(), *[p.AskLeaders()] * self.client.shared, p.AskRecord()):
            self.client.send(question)

    @property
    def _list(self) -> Listing[Any] | None:
        return self._lists.get(self._tabs[self._tab])

    @property
    def _replay(self) -> str:
        """The id of that of the game in focus."""
        games = self._games
        return games.entries[games.focus].replay if self._list is games and games.entries else ""

    def receive(self, message: p.ToClient) -> None:
        match message:
            case p.Record():
                self._record = message
                self._honours.entries, self._leaders.own = message.honours, message.standings
                for heading in HEADINGS:
                    totals = [one for one in message.totals if one.heading == heading]
                    self._lists[heading].entries = totals
            case p.PastGames():
                earlier = self._games.entries if message.before else ()
                self._games.entries, self._has_more = [*earlier, *message.games], message.more
            case p.Leaders():
                self._leaders.entries = message.standings
            case p.Profile() if self._asked_as != (message.name, message.has_password):
                self._games.focus = self._leaders.focus = 0
                self._ask()

    def hints(self) -> list[str]:
        watch = ["watch_replay"] * bool(self._replay)
        return ["tabs", "browse", *watch, "back", "language", "help"]

    def act(self, key: str) -> None:
        if key in ("escape", "q"):
            self.client.errands.remove(self)
        elif key == "enter" and self._replay:
            self.client.send(p.AskReplay(self._replay))
        elif key in ("left", "right", "tab"):
            self._tab = step(self._tab, key, len(self._tabs))
        elif key in DIGITS[1 : len(self._tabs) + 1]:
            self._tab = int(key) - 1
        elif key in _MOVES and self._list:
            self._focus_on(self._list, self._list.focus + _MOVES[key])
        elif key in _MOVES:
            self._scroll += _MOVES[key]

    def _focus_on(self, listing: Listing[Any], place: int) -> None:
        listing.focus = max(min(place, len(listing.entries) - 1), 0)
        games = self._games
        if self._has_more and games.focus + 2 * _A_PAGE >= len(games.entries):
            self._has_more = False
            self.client.send(p.AskPastGames(games.entries[-1].id))

    def draw(self, canvas: Canvas) -> None:
        words, screen, record = self.words, canvas.area, self._record
        name = self.client.name * self.client.shared
        paint_header(canvas, words, words.text("records.title"), [], name)
        area = Rect(0, 1, screen.width, screen.height - 2).centred(104, 34)
        inside = canvas.panel(area.below(1), "")
        tabs = [Span(words.name("records.tab", tab)) for tab in self._tabs]
        paint_tabs(canvas, area.row(0).inset(1), tabs, self._tab, partial(setattr, self, "_tab"))
        listing = self._list
        if record is None:
            self._say(canvas, inside, "records.loading")
        elif listing and listing.entries:
            self._paint_list(canvas, inside, listing)
        elif listing or not self._paint_overview(canvas, inside, record):
            is_own = listing is not self._leaders
            empty = (listing or Listing).if_empty
            self._say(canvas, inside, "records.guest" if is_own and not record.kept else empty)
        if not self.overlay and (toast := self.toast_line()):
            paint_notice(canvas, screen.row(-2), toast)

    def _say(self, canvas: Canvas, area: Rect, key: str) -> None:
        lines = wrap(self.words.line(key), min(area.width, 56))
        for y, line in enumerate(lines, (area.height - len(lines)) // 2):
            canvas.centre(area.row(y), line, "soft")

    def _paint_overview(self, canvas: Canvas, area: Rect, record: p.Record) -> bool:
        """Whether there was anything to show."""
        has_seal = area.width >= _ROOM_FOR_SEAL
        seal, page = area.split(_SEAL_COLUMNS * has_seal, 2 * has_seal)
        lines = overview(self.words, record, self._games.entries, page.width)
        if lines and seal.width:
            self._paint_emblem(canvas, seal, record)
        self._scroll = max(min(self._scroll, len(lines) - page.height), 0)
        shown = range(self._scroll, min(self._scroll + page.height, len(lines)))
        for y, place in enumerate(shown, (page.height - len(shown)) // 2):
            canvas.write(page.row(y), lines[place])
        paint_overflow(canvas, page.inset(-1), shown, len(lines))
        return bool(lines)

    def _paint_emblem(self, canvas: Canvas, area: Rect, record: p.Record) -> None:
        """The hero that the player has played most."""
        heroes = (one.key for one in record.totals if one.heading == "hero")
        hero = next((one for one in heroes if self.words.has(f"hero.{one}.name")), "")
        if hero and canvas.pictures:
            paint_portrait(canvas, area, likeness_of(hero, "", "", {}))
        else:
            paint_art(canvas, area, "won", "seal")

    def _paint_list(self, canvas: Canvas, area: Rect, listing: Listing[Any]) -> None:
        words, entries = self.words, listing.entries
        below = listing.detail_rows + 2 * (area.width < _ROOM_FOR_SEAL)
        rows = area.below(1).top(area.height - below - 2)
        shown = window(listing.focus, len(entries), rows.height)
        columns = listing.columns(words, entries[shown.start : shown.stop])
        titles, *lines = grid(columns, area.width - 2)
        canvas.write(area.split(2)[1], titles)
        label = dict(zip(shown, lines, strict=True)).__getitem__
        go_to = partial(self._focus_on, listing)
        paint_list(canvas, rows, len(entries), listing.focus, label, go_to)
        canvas.put(area.x, rows.bottom, "─" * area.width, "border")
        detail = listing.detail(words, entries[listing.focus])
        wrapped = [row for line in detail if line for row in wrap(line, area.width)]
        for y, line in enumerate(wrapped[:below], -below):
            canvas.write(area.row(y), line)

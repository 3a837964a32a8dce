"""Lists to search and filter, with the page of the item in focus beside them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from shaguan.core.engine.phrase import phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, line_width, width, wrap
from shaguan.tui.panes.bars import paint_rule
from shaguan.tui.panes.browser import Pages
from shaguan.tui.panes.entry import Entry
from shaguan.tui.panes.lists import paint_list, paint_tabs
from shaguan.tui.panes.lore import portrait_of
from shaguan.tui.panes.overlay import Typist
from shaguan.tui.panes.picker import Choice, Picker
from shaguan.tui.panes.plate import FIGURED_PAGE, Plate
from shaguan.tui.panes.portrait import HEAD, SMALL_HEAD, paint_head
from shaguan.tui.rect import Rect
from shaguan.tui.screens.gallery.index import RATED, Item, Query
from shaguan.tui.screens.gallery.reading import NEW_HERO, page_of, row_of
from shaguan.tui.screens.gallery.stack import LARGEST, Stack, divide, is_stacked
from shaguan.tui.words import Line, Span, Words

Shelf = Callable[[], tuple[Item, ...]]
_LONGEST_QUERY = 40
_FILTER_KEYS = {
    "pack": ("ctrl+p", "f2"),
    "deck": ("ctrl+p", "f2"),
    "faction": ("ctrl+f", "f3"),
}
"""Each has a second key, for terminals that keep the first for themselves."""


class Action(NamedTuple):
    hint: str
    take: Callable[[], None]


class _Places(NamedTuple):
    search: Rect
    rows: Rect
    page: Rect
    head: Rect | None = None


class Finder(Typist):
    def __init__(
        self,
        stack: Stack,
        title: str,
        shelves: Mapping[str, Shelf],
        action: Callable[[Item], Action | None],
    ) -> None:
        """Shelves are tabs, named as under `shelf` in the catalogue. `action` is for Enter."""
        self.mark: Callable[[Item], Line] = lambda item: []
        self._stack, self._title, self._shelves, self._action = stack, title, shelves, action
        self._tab = next(iter(shelves))
        self._search = Entry("gallery.search", _LONGEST_QUERY, lambda text: None)
        self._filters: dict[str, str] = {}
        self._results: dict[str, tuple[object, list[Item]]] = {}
        self._focus, self._rows = 0, 1
        self._pages = Pages()

    def show(self, tab: str, item_id: str = "") -> None:
        self._tab = tab
        if item_id and all(item.id != item_id for item in self._found(tab)):
            self._search.clear()
            self._filters.clear()
        self._go_to(next((n for n, one in enumerate(self._found(tab)) if one.id == item_id), 0))

    def _found(self, tab: str) -> list[Item]:
        items, filters = self._shelves[tab](), tuple(self._filters.items())
        asked = (self._search.text, filters, items)
        if tab not in self._results or self._results[tab][0] != asked:
            for group, value in filters:
                items = tuple(one for one in items if value in one.groups.get(group, (value,)))
            self._results[tab] = (asked, Query(self._search.text).best_first(items))
        return self._results[tab][1]

    def _current(self) -> Item | None:
        found = self._found(self._tab)
        self._focus = max(min(self._focus, len(found) - 1), 0)
        return found[self._focus] if found else None

    def _go_to(self, place: int) -> None:
        self._focus = place
        self._pages.rewind()

    def _groups(self) -> list[str]:
        items = self._shelves[self._tab]()
        return list(items[-1].groups) if items else []

    def hints(self) -> list[str]:
        item = self._current()
        action = self._action(item) if item else None
        return [
            "choose",
            *([action.hint] if action else []),
            *["next_list"] * (len(self._shelves) > 1),
            *["turn"] * (item is not None and self._pages.several),
            "language_typing",
            "clear" if self._search.text else "back",
        ]

    def paste(self, text: str) -> None:
        self._search.insert(text)
        self._go_to(0)

    def press(self, key: str) -> bool:
        item, count, typed = self._current(), len(self._found(self._tab)), self._search.text
        jumps = {"pageup": -self._rows, "pagedown": self._rows, "home": -count, "end": count}
        if key in ("up", "down"):
            self._go_to((self._focus + (1 if key == "down" else -1)) % max(count, 1))
        elif key in jumps:
            self._go_to(self._focus + jumps[key])
        elif key in ("left", "right"):
            self._pages.turn(1 if key == "right" else -1)
        elif key in ("tab", "shift+tab"):
            tabs = list(self._shelves)
            self.show(tabs[(tabs.index(self._tab) + (1 if key == "tab" else -1)) % len(tabs)])
        elif key == "enter":
            if item and (action := self._action(item)):
                action.take()
        elif key == "escape":
            self._search.clear()
            self.show(self._tab, item.id if item else "")
            return bool(typed)
        elif group := next((one for one in self._groups() if key in _FILTER_KEYS[one]), ""):
            self._ask_for_filter(group)
        else:
            self._search.press(key)
            if self._search.text != typed:
                self._go_to(0)
        return True

    def _ask_for_filter(self, group: str) -> None:
        def take(value: str) -> None:
            self._filters.pop(group, None)
            self._filters |= {group: value} if value else {}
            self._go_to(0)

        items = self._shelves[self._tab]()
        values = [value for item in items for value in item.groups.get(group, ())[:1]]
        values += [value for item in items for value in item.groups.get(group, ())]
        choices = [
            Choice(phrase(f"filter.{group}.value", value=value), partial(take, value))
            for value in dict.fromkeys(["", *values])
        ]
        self._stack.open(Picker(f"filter.{group}.name", choices))

    def paint(self, canvas: Canvas, area: Rect, words: Words) -> None:
        inside = canvas.panel(area.centred(*LARGEST), words.text(self._title), "gold")
        item, found = self._current(), self._found(self._tab)
        who = portrait_of(item.hero) if item and item.hero and canvas.pictures else None
        self._paint_tabs(canvas, inside.row(0), words)
        lay_out = self._stacked if is_stacked(inside) else self._side_by_side
        box, rows, page, head = lay_out(canvas, inside.below(1), words, headed=who is not None)
        self._paint_search(canvas, box, words)
        if item is None:
            elsewhere = any(map(self._found, self._shelves))
            notice = words.line("gallery.no_match", elsewhere=elsewhere)
            notice = notice if self._shelves[self._tab]() else words.line("ui.empty")
            for row, line in enumerate(wrap(notice, page.width), page.height // 3):
                canvas.centre(page.row(row), line, "soft")
            return
        self._paint_list(canvas, rows, words, found)
        if head:
            paint_head(canvas, head, who)
        if item is not NEW_HERO:
            extra = found[0] is NEW_HERO
            position = f" {self._focus + 1 - extra}/{len(found) - extra} "
            canvas.put(rows.x, inside.bottom, position, "soft")
        plate = Plate(who, opening=not head, closing=item.kind != RATED) if who else None
        self._pages.paint(canvas, page, page_of(words, item), words, plate=plate)
        if self._search.text:
            _light_matches(canvas, page, Query(self._search.text))

    def _side_by_side(self, canvas: Canvas, area: Rect, words: Words, *, headed: bool) -> _Places:
        """Where the page is too narrow for a portrait, the list gives up its foot to one."""
        box = area.row(0).split(self._paint_filters(canvas, area.row(0), words) - area.x)[0]
        paint_rule(canvas, area.row(1), "", "border")
        rows, page = divide(canvas, area.below(2), 26 if area.width < 96 else 38, 0)
        if not headed or page.width >= FIGURED_PAGE or rows.height < 2 * HEAD[1]:
            return _Places(box, rows, page)
        listed = rows.height - HEAD[1]
        return _Places(box, rows.top(listed), page, rows.below(listed))

    def _stacked(self, canvas: Canvas, area: Rect, words: Words, *, headed: bool) -> _Places:
        """The filters go on the line under the list, which saves a row."""
        top, page = divide(canvas, area, 0, max(area.height // 3 + 1, SMALL_HEAD[1]))
        self._paint_filters(canvas, top.row(top.height), words)
        if not headed:
            return _Places(top.row(0), top.below(1), page)
        top, head = top.split(top.width - SMALL_HEAD[0] - 1, 1)
        return _Places(top.row(0), top.below(1), page, head)

    def _paint_list(self, canvas: Canvas, rows: Rect, words: Words, found: list[Item]) -> None:
        def label(place: int) -> Line:
            mark = self.mark(found[place])
            return [*mark, *row_of(words, found[place], rows.width - 2 - line_width(mark))]

        self._rows = rows.height
        paint_list(canvas, rows, len(found), self._focus, label, self._go_to)

    def _paint_tabs(self, canvas: Canvas, row: Rect, words: Words) -> None:
        names = list(self._shelves)
        tabs = [
            Span(f"{words.text(f'shelf.{name}')} {count}", "" if count else "soft")
            for name in names
            for count in [sum(one is not NEW_HERO for one in self._found(name))]
        ]
        paint_tabs(canvas, row, tabs, names.index(self._tab), lambda at: self.show(names[at]))

    def _paint_filters(self, canvas: Canvas, row: Rect, words: Words) -> int:
        """Returns the column where they start."""
        start, narrow = row.right, is_stacked(row)
        for group in reversed(self._groups()):
            value, key = self._filters.get(group, ""), _FILTER_KEYS[group][narrow]
            label = clip(words.say(f"filter.{group}.value", value=value), 14 - 2 * narrow)
            line = [Span(f"  {key.title()} ", "key"), Span(label, "title" if value else "soft")]
            end, start = start, canvas.flush_right(row.split(start - row.x)[0], line)
            canvas.spot(Rect(start, row.y, end - start, 1), partial(self._ask_for_filter, group))
        return start

    def _paint_search(self, canvas: Canvas, box: Rect, words: Words) -> None:
        self._search.paint(canvas, box, words.text(self._search.label))
        if canvas.caret and not self._search.text:
            x, how = canvas.caret[0] + 1, words.text("gallery.how")
            how = how if width(how) <= box.right - x else words.text("gallery.how_short")
            canvas.put(x, box.y, how, "soft", box.right)


def _light_matches(canvas: Canvas, page: Rect, query: Query) -> None:
    for y in range(page.y, page.bottom):
        text = "".join(run[0] for run in canvas.runs(y, page.x, page.right))
        for start, end in query.places_in(text):
            canvas.tint(Rect(page.x + width(text[:start]), y, width(text[start:end]), 1), "lit")


def choose_one(
    stack: Stack, title: str, shelves: Mapping[str, Shelf], take: Callable[[Item], None]
) -> None:
    """Opens a finder that closes on Enter."""

    def chosen(item: Item) -> None:
        stack.close(finder)
        take(item)

    finder = Finder(stack, title, shelves, lambda item: Action("pick", partial(chosen, item)))
    stack.open(finder)

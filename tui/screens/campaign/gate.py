"""The way in: going on, starting again, deleting the save, and the two legends."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from shaguan.core.engine.phrase import Phrase
from shaguan.core.engine.settings import spell
from shaguan.tui.canvas import Canvas
from shaguan.tui.panes.bars import is_narrow
from shaguan.tui.panes.browser import Browser, Leaf
from shaguan.tui.panes.lore import BLANK, manual
from shaguan.tui.panes.modes import mode_lines
from shaguan.tui.rect import Rect
from shaguan.tui.screens.campaign.figures import beside_portrait, disciple_lines
from shaguan.tui.screens.campaign.scenery import paint_skyline
from shaguan.tui.screens.campaign.view import Facts, View, halves, inked, paint_text
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span

_LEVELS = ("easy", "normal", "hard")
_SKYLINE_ROWS = 5
_STORY_ROWS = 11
"""A legend's whole text, framed, on a phone. The menu scrolls to leave room for it."""


class _Way(NamedTuple):
    label: Line
    take: Callable[[], None]
    body: list[Line]
    hero: str = ""


class Gate(View):
    def hints(self) -> list[str]:
        return ["choose", "confirm", "language"]

    def manual(self) -> Browser:
        page = self.page

        def leaves() -> list[Leaf]:
            label = [Span(page.words.name("mode", page.mode), "title")]
            own = Leaf(label, partial(mode_lines, page.words, page.mode))
            return [own, *manual(page.words, page.open_gallery)]

        return Browser("ui.help", leaves)

    def act(self, key: str) -> None:
        ways = self._ways()
        self.focus = min(self.focus, len(ways) - 1)
        if key in ("enter", " "):
            ways[self.focus].take()
        else:
            self.focus = step(self.focus, key, len(ways))

    def foot(self) -> Line:
        client = self.page.client
        is_guest = client.shared and client.profile.code
        return inked(self.words.line("camp.guest"), "warn") if is_guest else []

    def _ways(self) -> list[_Way]:
        page = self.page
        fights = page.career["fights"]
        own = fights[page.mode]
        legends = [self._legend(name, one) for name, one in fights.items() if name != page.mode]
        new = self._way("new", partial(page.open_maker, page.mode))
        if not (own["master"] or own["fault"]):
            return [new, *legends, *self._options()]
        go_on = _Way(
            self.words.line("camp_way.go_on"),
            partial(page.open_camp, page.mode),
            disciple_lines(self.words, own) if own["master"] else [],
            own["master"],
        )
        delete = partial(page.change, "delete", fight=page.mode)
        endings = [
            self._way("again", partial(self._ask, "again", new.take), own),
            self._way("delete", partial(self._ask, "delete", delete), own),
        ]
        if own["fault"]:
            return [*endings, *legends, *self._options()]
        return [go_on, *legends, *self._options(), *endings]

    def _way(self, name: str, take: Callable[[], None], own: Facts | None = None) -> _Way:
        words = self.words
        body = [[Span(text)] for text in words.text(f"camp_about.{name}").split("\n")]
        if own and own["fault"]:
            fault = inked(words.phrase(Phrase(*own["fault"])), "warn")
            body = [fault, BLANK, words.line("camp_about.fault"), BLANK, *body]
        return _Way(words.line(f"camp_way.{name}"), take, body)

    def _ask(self, name: str, then: Callable[[], None]) -> None:
        def agree() -> None:
            self.focus = 0
            then()

        self.page.confirm(
            f"camp_sure.{name}", ("camp.keep", lambda: None), (f"camp_way.{name}", agree)
        )

    def _legend(self, boss: str, disciple: Facts) -> _Way:
        page, words = self.page, self.words
        take = make = partial(page.open_maker, boss)
        if disciple["master"]:
            ways = (("camp.same_again", partial(page.open_camp, boss)), ("camp.make_another", make))
            take = partial(page.confirm, "campaign.legend", *ways)
        body = [
            [Span(words.text(f"story.campaign_{boss}.name"), "title")],
            [Span(words.text(f"story.campaign_{boss}.text"), "card")],
            BLANK,
            words.line("camp_about.legend", stage=disciple["stage"], purse=disciple["purse"]),
        ]
        return _Way(words.line("camp_way.legend", hero=boss), take, body, boss)

    def _options(self) -> list[_Way]:
        words, options = self.words, self.page.options
        level, is_timed = options["bots"], options["time_limit"]
        harder = _LEVELS[(_LEVELS.index(level) + 1) % len(_LEVELS) if level in _LEVELS else 0]
        return [
            _Way(
                words.line("camp_way.bots", level=level),
                partial(options.update, bots=harder),
                [words.line("camp_about.bots")],
            ),
            _Way(
                words.line(f"camp_way.time_{spell(is_timed)}"),
                partial(options.update, time_limit=not is_timed),
                [words.line("setting.time_limit.brief")],
            ),
        ]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        ways = self._ways()
        if not is_narrow(area):
            area = area.centred(106, 23)
            paint_skyline(canvas, area.inset(1).top(_SKYLINE_ROWS))
            area = area.below(_SKYLINE_ROWS)
        menu, panel = halves(area, 28, min(len(ways) + 2, area.height - _STORY_ROWS))
        title = self.words.name("mode", self.page.mode)
        self.paint_list(canvas, canvas.panel(menu, title), [way.label for way in ways])
        way, inside = ways[self.focus], canvas.panel(panel, "")
        paint_text(canvas, beside_portrait(canvas, inside, way.hero), way.body)

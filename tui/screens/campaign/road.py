"""The map: a road that winds through the stages, and who waits at each."""

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip
from shaguan.tui.panes.bars import is_narrow
from shaguan.tui.panes.browser import Browser
from shaguan.tui.panes.lists import window
from shaguan.tui.rect import Rect
from shaguan.tui.screens.campaign.figures import (
    CARD_ROWS,
    enemy_leaves,
    paint_enemy_cards,
    paint_enemy_rows,
)
from shaguan.tui.screens.campaign.scenery import landmark, paint_picture
from shaguan.tui.screens.campaign.view import Facts, View, inked
from shaguan.tui.words import Line, Span

_ACROSS = 5
"""Stages on one stretch of the road. The next stretch runs back the other way."""
_IN_SIGHT = 4
"""Past so many stages ahead, all but the bosses are in mist."""
_LIST_ROWS = 5
_STRETCH_ROWS, _AIRY_ROWS = 4, 6
"""The landmarks, the road and a name. With more rows than that, every stage is named."""


def _column(place: int) -> int:
    stretch, along = divmod(place, _ACROSS)
    return _ACROSS - 1 - along if stretch % 2 else along


class Road(View):
    _followed = 0
    """The stage that was next when the focus last went to it."""

    def _stages(self) -> list[Facts]:
        disciple = self.page.disciple
        stages: list[Facts] = disciple["stages"]
        if self._followed != disciple["stage"]:
            self._followed, self.focus = disciple["stage"], self._next()
        return stages

    def _next(self) -> int:
        disciple = self.page.disciple
        return [stage["number"] for stage in disciple["stages"]].index(disciple["stage"])

    def hints(self) -> list[str]:
        look = ["look"] * (len(self._stages()) > 1)
        return ["camp_march" if self.focus == self._next() else "camp_return", *look, "inspect"]

    def act(self, key: str) -> None:
        stages = self._stages()
        stretch, column = self.focus // _ACROSS, _column(self.focus)
        if key == "enter" and self.focus == self._next():
            self.page.march()
        elif key == "enter":
            self.focus = self._next()
        elif key == "i":
            enemies = stages[self.focus]["enemies"]
            self.page.overlay = Browser("camp.enemies", lambda: enemy_leaves(self.words, enemies))
        elif key in ("left", "right"):
            onward = (key == "right") != bool(stretch % 2)
            self.focus = min(max(self.focus + (1 if onward else -1), 0), len(stages) - 1)
        elif key in ("up", "down"):
            wanted = (stretch + (1 if key == "down" else -1), column)
            places = (one for one in range(len(stages)) if (one // _ACROSS, _column(one)) == wanted)
            self.focus = next(places, self.focus)

    def foot(self) -> Line:
        disciple, words = self.page.disciple, self.words
        if self.page.fight != self.page.mode:
            return words.line("camp.legend_advice")
        if not disciple["last_experience"]:
            return words.line("camp.setting_out")
        if disciple["stage"] == 1:
            return inked(words.line("camp.new_lap", **disciple), "title")
        can_learn = any(not one["why_not"] for one in disciple["lessons"])
        return words.line(
            "camp.cleared", last=disciple["stage"] - 1, can_learn=can_learn, **disciple
        )

    def draw(self, canvas: Canvas, area: Rect) -> None:
        stages, words = self._stages(), self.words
        stage, area = stages[self.focus], area.centred(126, 34)
        if len(stages) == 1 and not is_narrow(area):
            paint_enemy_cards(canvas, area.centred(105, 21), words, stage["enemies"])
            return
        stretches = -(-len(stages) // _ACROSS)
        has_cards = area.width >= 100 and area.height >= stretches * _STRETCH_ROWS + CARD_ROWS
        below = CARD_ROWS if has_cards else _LIST_ROWS
        rows = min(max((area.height - below) // stretches, _STRETCH_ROWS), _AIRY_ROWS)
        shown = window(self.focus // _ACROSS, stretches, (area.height - below) // rows)
        area = area.centred(area.width, len(shown) * rows + below)
        for row, stretch in enumerate(shown):
            self._paint_stretch(canvas, area.below(row * rows).top(rows), stretch, row > 0)
        panel = area.below(len(shown) * rows)
        if has_cards:
            paint_enemy_cards(canvas, panel, words, stage["enemies"])
        else:
            inside = canvas.panel(panel.centred(78, below), self._title(stage["number"]))
            paint_enemy_rows(canvas, inside, words, stage["enemies"])

    def _title(self, number: int) -> str:
        lap = self.page.disciple["lap"]
        where = self.words.say("campaign.where", stage=number, lap=lap * (lap > 1))
        return f"{where} · {self.words.text(f'stage.{number}.name')}"

    def _way(self, to: int) -> tuple[bool, str]:
        """Whether the road up to that stage has been walked, and its ink."""
        return (True, "gold") if to <= self._next() else (False, "border")

    def _paint_stretch(self, canvas: Canvas, area: Rect, stretch: int, is_joined: bool) -> None:
        stages, first = self._stages(), stretch * _ACROSS
        across = (area.width - 4) // _ACROSS
        lots, y = area.centred(across * _ACROSS, area.height), area.bottom - 2
        is_back = bool(stretch % 2)
        start, end = (lots.right, lots.x - 1) if is_back else (lots.x - 1, lots.right)
        if stretch:
            walked, ink = self._way(first)
            for row in range(area.y, y) if is_joined else [y - 1]:
                canvas.put(start, row, "┆┃"[walked], ink)
            canvas.put(start, y, ("╯┛" if is_back else "╰┗")[walked], ink)
        if first + _ACROSS < len(stages):
            walked, ink = self._way(first + _ACROSS)
            canvas.put(end, y, ("╭┏" if is_back else "╮┓")[walked], ink)
            canvas.put(end, y + 1, "┆┃"[walked], ink)
        for place in range(first, min(first + _ACROSS, len(stages))):
            column = _column(place) if len(stages) > 1 else _ACROSS // 2
            self._paint_stage(
                canvas, Rect(lots.x + column * across, area.y, across, area.height), place
            )

    def _paint_stage(self, canvas: Canvas, lot: Rect, place: int) -> None:
        stages, reached = self._stages(), self._next()
        number, is_focus = stages[place]["number"], place == self.focus
        is_boss = any(one["rank"] == "boss" for one in stages[place]["enemies"])
        ways = (place, place + 1)[:: -1 if place // _ACROSS % 2 else 1]
        for half, to in zip(lot.row(-2).split(lot.width // 2), ways, strict=True):
            walked, ink = self._way(to)
            canvas.put(half.x, half.y, "┄━"[walked] * half.width * (0 < to < len(stages)), ink)
        picture = lot.top(lot.height - 2).inset(lot.width < 11)
        is_misty = place > reached + _IN_SIGHT and not (is_focus or is_boss)
        paint_picture(canvas, picture, landmark(number), ink="border" * is_misty)
        sign = "✓" if place < reached else "◎" if place == reached else "★" if is_boss else "○"
        ink = (
            "gain"
            if place < reached
            else "me"
            if place == reached
            else "loss"
            if is_boss
            else "soft"
        )
        left, right = "▶◀" if is_focus else "  "
        node = [Span(left, "focus"), Span(f"{sign} {number}", ink), Span(right, "focus")]
        canvas.centre(lot.row(-2), node)
        if lot.width > 12 and (is_focus or lot.height > _STRETCH_ROWS):
            name = clip(self.words.text(f"stage.{number}.name"), lot.width - 1)
            ink = "bright" if is_focus else "card" if place <= reached else "faint"
            canvas.centre(lot.row(-1), [Span(name, ink)])
        if is_focus:
            canvas.tint(lot.row(-2).centred(len(str(number)) + 4, 1), "lit")
        canvas.spot(lot, self.click(place))

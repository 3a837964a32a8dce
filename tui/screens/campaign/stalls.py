"""Where experience and ingots are spent."""

from shaguan.core.engine.phrase import Phrase
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad
from shaguan.tui.panes.bars import is_narrow
from shaguan.tui.panes.lore import BLANK, note_lines, skill_lines
from shaguan.tui.rect import Rect
from shaguan.tui.screens.campaign.figures import skill_briefs
from shaguan.tui.screens.campaign.scenery import paint_picture
from shaguan.tui.screens.campaign.view import Facts, View, halves, inked, paint_text
from shaguan.tui.screens.page import step
from shaguan.tui.words import Line, Span

_LIST_COLUMNS = 38
_PICTURE_ROWS = 6


class _Stall(View):
    def stock(self) -> list[Facts]:
        raise NotImplementedError

    def browse(self, key: str) -> None:
        if key in ("up", "down"):
            self.focus = step(self.focus, key, len(self.stock()))

    def refusal(self) -> Line:
        why = self.stock()[self.focus]["why_not"]
        return self.words.phrase(Phrase(*why)) if why else []


class School(_Stall):
    def stock(self) -> list[Facts]:
        return list(self.page.disciple["lessons"])

    def hints(self) -> list[str]:
        return ["camp_learn", "choose"]

    def act(self, key: str) -> None:
        if key == "enter":
            self.page.change("learn", self.stock()[self.focus]["id"])
        self.browse(key)

    def foot(self) -> Line:
        lesson, has = self.stock()[self.focus], self.page.disciple["experience"]
        if lesson["known"]:
            return inked(self.words.line("camp.learnt", skill=lesson["id"]), "gain")
        left = has - lesson["cost"]
        return self.refusal() or self.words.line("camp.to_learn", left=str(left), **lesson)

    def _label(self, lesson: Facts) -> Line:
        name = "  " * bool(lesson["replaces"]) + self.words.name("skill", lesson["id"])
        if lesson["known"]:
            return [Span(f"✓ {pad(name, 19)}", "gain")]
        cost = self.words.say("camp.cost", number=f"{lesson['cost']:>3}")
        if lesson["why_not"]:
            return [Span(f"  {pad(name, 19)}{cost}", "soft")]
        return [Span("● ", "gold"), Span(pad(name, 19), "skill"), Span(cost, "gold")]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        words, disciple, stock = self.words, self.page.disciple, self.stock()
        left, right = halves(area, _LIST_COLUMNS, area.height - 7)
        inside = canvas.panel(left, words.say("camp.school", **disciple))
        self.paint_list(canvas, inside, [*map(self._label, stock)])
        if not is_narrow(area):
            right, own = right.top(right.height // 2), right.below(right.height // 2)
            inside = canvas.panel(own, words.say("camp.from_master", hero=disciple["master"]))
            paint_text(canvas, inside, skill_briefs(words, disciple["master"]))
        head, *rest = skill_lines(words, stock[self.focus]["id"], notes=not is_narrow(area))
        paint_text(canvas, canvas.panel(right, "", "gold"), [head, BLANK, *rest])


class Shop(_Stall):
    def stock(self) -> list[Facts]:
        return list(self.page.disciple["wares"])

    def hints(self) -> list[str]:
        return ["camp_buy", "camp_sell", "choose"]

    def act(self, key: str) -> None:
        if key in ("enter", "+", "="):
            self.page.change("buy", self.stock()[self.focus]["id"])
        elif key in ("s", "-"):
            self.page.change("sell", self.stock()[self.focus]["id"])
        self.browse(key)

    def foot(self) -> Line:
        ware = self.stock()[self.focus]
        left = self.page.disciple["ingots"] - ware["price"]
        buying = self.refusal() or self.words.line("camp.to_buy", left=str(left), **ware)
        return buying + self.words.line("camp.to_sell", **ware) * bool(ware["held"])

    def _label(self, ware: Facts) -> Line:
        is_dear, held = bool(ware["why_not"]), ware["held"]
        return [
            Span(pad(self.words.name("skill", ware["id"]), 14), "soft" if is_dear else "card"),
            Span(f"{ware['price']:>4}    ", "soft" if is_dear else "gold"),
            Span("●" * held, "gain"),
            Span("·" * (ware["most"] - held), "faint"),
        ]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        words, stock = self.words, self.stock()
        left, right = halves(area, _LIST_COLUMNS, len(stock) + 3)
        inside = canvas.panel(left, words.say("camp.shop", **self.page.disciple))
        if not is_narrow(area):
            paint_picture(canvas, inside.top(_PICTURE_ROWS), "stall")
            paint_text(
                canvas,
                inside.below(inside.height - 4),
                [inked(words.line("camp.shop_advice"), "soft")],
            )
            inside = inside.below(_PICTURE_ROWS + 1)
        heads = pad("", 14) + pad(words.text("camp.price"), 10) + words.text("camp.in_bag")
        canvas.write(inside.row(0), [Span(heads, "faint")])
        self.paint_list(canvas, inside.below(1).top(len(stock)), [*map(self._label, stock)])
        ware = stock[self.focus]
        item = ware["id"]
        panel = canvas.panel(right, words.name("skill", item), "gold")
        body = [[Span(words.text(f"skill.{item}.text"))], BLANK]
        body += note_lines(words, f"skill.{item}.notes")
        if not is_narrow(area):
            paint_picture(canvas, panel.top(_PICTURE_ROWS + 3), item, 2)
            panel = panel.below(_PICTURE_ROWS + 4)
            body += [BLANK, inked(words.line("camp.terms", **ware), "soft")]
        paint_text(canvas, panel, body)

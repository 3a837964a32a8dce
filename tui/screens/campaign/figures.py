"""The people of the campaign, in words and pictures: the disciple, and a stage's enemies."""

from functools import partial

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import pad
from shaguan.tui.panes.bars import cut, is_narrow
from shaguan.tui.panes.browser import Leaf, paragraphs
from shaguan.tui.panes.lore import BLANK, brief, facts_of, hero_name, pips, skill_lines
from shaguan.tui.panes.portrait import HEAD, likeness_of, paint_head
from shaguan.tui.rect import Rect
from shaguan.tui.screens.campaign.view import Facts, paint_text
from shaguan.tui.words import Line, Span, Words

CARD_ROWS = HEAD[1] + 2
"""With so many, enemies get a card each."""
_RANK_INKS = {"soldier": "soft", "hero": "hero", "boss": "loss"}
_LEAST_TEXT = 16


def _paint_face(canvas: Canvas, area: Rect, hero: str) -> None:
    paint_head(canvas, area, likeness_of(hero, "", "", {}))


def beside_portrait(canvas: Canvas, area: Rect, hero: str) -> Rect:
    """Paints it if there is room, and returns what is left for words."""
    across, down = HEAD
    fits = area.height >= down and area.width >= across + _LEAST_TEXT
    if not (hero and canvas.pictures and fits) or is_narrow(canvas.area):
        return area
    picture, rest = area.split(across, 2)
    _paint_face(canvas, picture.top(down), hero)
    return rest


def skill_briefs(words: Words, hero: str) -> list[Line]:
    return [brief(words, "skill", skill) for skill in facts_of(words, hero).skills]


def disciple_lines(words: Words, disciple: Facts) -> list[Line]:
    master, stage = disciple["master"], disciple["stage"]
    skills = [*facts_of(words, master).skills, *disciple["learnt"]]
    where = words.say("campaign.where", stage=stage, lap=disciple["lap"] * (disciple["lap"] > 1))
    bag = [words.line("camp.held", skill=item, number=n) for item, n in disciple["items"].items()]
    return [
        [Span(words.say("camp.disciple_of", hero=master), "title")],
        [Span(f"{where} · {words.text(f'stage.{stage}.name')}", "gold")],
        BLANK,
        words.line("camp.purse", **disciple),
        words.line("camp.skills", skills=skills),
        *[BLANK] * bool(bag),
        *bag,
    ]


def _head(words: Words, enemy: Facts) -> Line:
    rank = words.name("campaign_rank", enemy["rank"])
    return [*pips(enemy["hp"], enemy["hp"]), Span(f"  {rank}", _RANK_INKS[enemy["rank"]])]


def paint_enemy_rows(canvas: Canvas, area: Rect, words: Words, enemies: list[Facts]) -> None:
    names, hp = 12 if area.width < 50 else 15, 7
    for row, enemy in enumerate(enemies):
        (dots, dots_ink), *_ = pips(enemy["hp"], enemy["hp"])
        rank, ink = words.name("campaign_rank", enemy["rank"]), _RANK_INKS[enemy["rank"]]
        line = [
            Span(
                pad(hero_name(words, enemy["hero"]), names - 1) + " ",
                "loss" if ink == "loss" else "bright",
            ),
            Span(pad(dots, hp), dots_ink),
            Span(pad(rank, 9) * (area.width >= 50), ink),
            *words.line("camp.named_skills", skills=facts_of(words, enemy["hero"]).skills),
        ]
        canvas.write(area.row(row), cut(line, area.width))


def paint_enemy_cards(canvas: Canvas, area: Rect, words: Words, enemies: list[Facts]) -> None:
    """Side by side. A tall card has its portrait on top, and a low one has it on the left."""
    across = area.width // len(enemies)
    for place, enemy in enumerate(enemies):
        hero, card = enemy["hero"], Rect(area.x + place * across, area.y, across, area.height)
        ink = "loss" if enemy["rank"] == "boss" else "trim"
        inside = canvas.panel(card, words.name("hero", hero), ink)
        skills = skill_briefs(words, hero)
        if inside.height < 2 * HEAD[1]:
            inside = beside_portrait(canvas, inside, hero)
            if len(paragraphs(skills, inside.width)) >= inside.height:
                skills = [one[:1] for one in skills]
        elif canvas.pictures:
            _paint_face(canvas, inside.top(HEAD[1]).centred(*HEAD), hero)
            inside = inside.below(HEAD[1])
        paint_text(canvas, inside, [_head(words, enemy), BLANK, *skills])


def enemy_leaves(words: Words, enemies: list[Facts]) -> list[Leaf]:
    def body(enemy: Facts) -> list[Line]:
        lines = [[Span(words.name("hero", enemy["hero"]) + "  ", "title"), *_head(words, enemy)]]
        for skill in facts_of(words, enemy["hero"]).skills:
            lines += [BLANK, *skill_lines(words, skill)]
        return lines

    return [
        Leaf([Span(hero_name(words, one["hero"]), "hero")], partial(body, one)) for one in enemies
    ]

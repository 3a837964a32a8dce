"""Inks and grounds by name, in as many colours as a terminal has.

Each style is made at its own depth and never converted, so that the caches which Rich and Textual
share between apps cannot carry one viewer's colours to another.
"""

from functools import cache

from rich.color import Color
from rich.style import Style

# In 256 colours, in 16, and whether bold.
_INKS = {
    "": (252, 7, False),
    "bright": (231, 15, True),
    "soft": (247, 7, False),
    "faint": (242, 8, False),
    "trim": (94, 3, False),
    "border": (240, 7, False),
    "title": (221, 11, True),
    "gold": (179, 3, False),
    "key": (215, 11, True),
    "seal": (160, 9, True),
    "warn": (209, 9, False),
    "loss": (203, 9, True),
    "gain": (114, 10, True),
    "hp_high": (71, 2, False),
    "hp_mid": (178, 3, False),
    "hp_low": (203, 9, False),
    "red": (203, 9, False),
    "black": (250, 7, False),
    "card": (223, 15, False),
    "skill": (141, 13, False),
    "skill_dim": (103, 5, False),
    "gear": (109, 6, False),
    "hero": (153, 14, False),
    "me": (120, 10, True),
    "person": (117, 14, True),
    "speech": (195, 15, False),
    "focus": (87, 14, True),
    "lord": (220, 11, True),
    "loyalist": (215, 3, True),
    "rebel": (77, 10, True),
    "renegade": (111, 14, True),
    "ruler": (174, 9, False),
    "minister": (110, 12, False),
    "commoner": (150, 2, False),
    "soul": (183, 13, False),
    "wei": (75, 12, False),
    "shu": (174, 9, False),
    "wu": (114, 2, False),
    "qun": (250, 7, False),
    "god": (220, 11, False),
    "judge": (179, 3, True),
    "civilian": (187, 7, True),
    "police": (75, 12, True),
    "doctor": (121, 14, True),
    "killer": (203, 9, True),
    "sniper": (205, 13, True),
    "good": (114, 10, False),
    "evil": (203, 9, True),
    "dead": (140, 5, False),
    "secret": (141, 13, False),
    "moon": (230, 15, False),
    "star": (61, 4, False),
}
_GROUNDS = {
    "table": (233, 0),
    "panel": (234, 0),
    "bar": (52, 4),
    "prompt": (236, 0),
    "lit": (23, 4),
    "struck": (52, 0),
    "button": (238, 0),
    "paper": (187, 7),
    "paper_lit": (230, 15),
    "paper_picked": (151, 10),
    "paper_dull": (236, 0),
    "back": (88, 1),
    "night": (16, 0),
    "night_sky": (17, 4),
    "to_police": (19, 4),
    "to_dead": (53, 5),
}
INKS, GROUNDS = tuple(_INKS), tuple(_GROUNDS)
"""The first of each is what a blank canvas has."""
_LIGHT_GROUNDS = ("paper", "paper_lit", "paper_picked")
_ON_LIGHT = {
    "red": (160, 1, True),
    "black": (16, 0, True),
    "border": (137, 8, False),
    "faint": (101, 8, False),
    "focus": (130, 4, True),
}
_STANDING_OUT = (*_LIGHT_GROUNDS[1:], "lit")


@cache
def style(colours: str, ink: str, ground: str) -> Style:
    many, sixteen, bold = _INKS.get(ink, _INKS[""])
    if ground in _LIGHT_GROUNDS:
        many, sixteen, bold = _ON_LIGHT.get(ink, (234, 0, bold))
    if colours == "none":
        return Style(bold=bold, reverse=ground in _STANDING_OUT)
    fore, back = (many, _GROUNDS[ground][0]) if colours == "256" else (sixteen, _GROUNDS[ground][1])
    return Style(color=Color.from_ansi(fore), bgcolor=Color.from_ansi(back), bold=bold)


PLAIN_SYMBOLS = str.maketrans(
    "♠♥♣♦●○╭╮╰╯─│┏┓┗┛━┃╔╗╚╝═║┄┆▶◀←→↑↓·…“”’█▀▄░★✓✗◎‹›▲▼ü",
    'SHCD*o++++-|####=#####=#.:><<>^v-~""\'#".:*+x@<>^vu',
)
"""For terminals that draw these two cells wide, as some Chinese ones do."""

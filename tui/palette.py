"""Inks and grounds by name, in as many colours as a terminal has.

Each style is made at its own depth and never converted, so that the caches which Rich and Textual
share between apps cannot carry one viewer's colours to another.
"""

from functools import lru_cache

from rich.color import Color, ColorSystem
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
_PAPERS = ("paper", "paper_lit", "paper_picked")
_ON_PAPER = {
    "red": (160, 1, True),
    "black": (16, 0, True),
    "border": (137, 8, False),
    "faint": (101, 8, False),
    "focus": (130, 4, True),
}
_STANDING_OUT = (*_PAPERS[1:], "lit")

THEMES = ("dark", "light", "colour_blind")
# A theme replaces colours, not names, so a new ink needs no entry of its own.
_DEEPENED = {
    252: 236,
    231: 16,
    247: 240,
    242: 244,
    240: 246,
    250: 235,
    230: 94,
    195: 23,
    187: 58,
    221: 130,
    220: 130,
    179: 94,
    178: 136,
    215: 166,
    223: 94,
    209: 166,
    203: 160,
    174: 131,
    114: 28,
    71: 28,
    77: 28,
    120: 22,
    121: 29,
    150: 64,
    109: 30,
    87: 26,
    205: 162,
    153: 24,
    117: 25,
    111: 26,
    110: 25,
    75: 26,
    141: 91,
    103: 60,
    183: 97,
    140: 96,
}
_DEEPENED_16 = {7: 0, 15: 0, 11: 3, 9: 1, 10: 2, 12: 4, 13: 5, 14: 4, 6: 4}
_LIGHT_GROUNDS = {
    "table": (255, 15),
    "panel": (231, 15),
    "prompt": (253, 15),
    "lit": (152, 14),
    "struck": (224, 15),
    "button": (251, 7),
    "paper": (223, 7),
    "paper_lit": (228, 11),
    "paper_dull": (253, 15),
}
"""The header, the backs of cards and the night stay dark."""
# Red against green becomes orange against blue.
_BLUE_FOR_GREEN = {114: 39, 71: 39, 77: 45, 120: 159, 121: 159, 150: 252, 203: 208, 111: 177}
_BLUE_FOR_GREEN_16 = {2: 6, 10: 14, 14: 15}


def _named(theme: str, ink: str, ground: str) -> tuple[tuple[int, int], tuple[int, int], bool]:
    many, sixteen, bold = _INKS.get(ink, _INKS[""])
    back = _GROUNDS.get(ground, _GROUNDS[GROUNDS[0]])
    lightened = theme == "light" and ground in _LIGHT_GROUNDS
    if ground in _PAPERS:
        many, sixteen, bold = _ON_PAPER.get(ink, (234, 0, bold))
    elif lightened:
        many, sixteen = _DEEPENED.get(many, many), _DEEPENED_16.get(sixteen, sixteen)
    elif theme == "colour_blind":
        many, sixteen = _BLUE_FOR_GREEN.get(many, many), _BLUE_FOR_GREEN_16.get(sixteen, sixteen)
    if theme == "colour_blind" and ground == "paper_picked":
        back = (117, 14)
    return (many, sixteen), _LIGHT_GROUNDS[ground] if lightened else back, bold


def _at_depth(colours: str, name: str, named: tuple[int, int]) -> Color:
    if not name.startswith("#"):
        return Color.from_ansi(named[colours == "16"])
    exact = Color.parse(name)
    if colours == "true":
        return exact
    return exact.downgrade(ColorSystem.STANDARD if colours == "16" else ColorSystem.EIGHT_BIT)


@lru_cache(8192)
def style(colours: str, theme: str, ink: str, ground: str) -> Style:
    """An ink or a ground is a name, or `#rrggbb` for a picture."""
    fore, back, bold = _named(theme, ink, ground)
    if colours == "none":
        return Style(bold=bold, reverse=ground in _STANDING_OUT)
    return Style(
        color=_at_depth(colours, ink, fore), bgcolor=_at_depth(colours, ground, back), bold=bold
    )


PLAIN_SYMBOLS = str.maketrans(
    "♠♥♣♦●○╭╮╰╯─│┏┓┗┛━┃╔╗╚╝═║┄┆▶◀←→↑↓·…“”’█▀▄░★✓✗◎‹›▲▼ü",
    'SHCD*o++++-|####=#####=#.:><<>^v-~""\'#".:*+x@<>^vu',
)
"""For terminals that draw these two cells wide, as some Chinese ones do."""

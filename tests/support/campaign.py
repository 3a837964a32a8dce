"""Saves of the campaign, and stages dealt from them."""

from shaguan.core.engine.game import Entrant
from support.modes import HERO_KILL, dealt, requests_of

MODE = HERO_KILL["campaign"]
CAREER = MODE.career
MIGHTY = {
    "master": "lu_zhishen",
    "learnt": ["ma_shu", "fen_jin", "shen_qiang_2", "er_dao_liu", "xiang_ma", "qiang_hua_2"],
    "items": {"da_huan_dan": 9, "meng_han_yao": 9},
}
"""A character with which a bot clears any stage of lap 1."""


def save_of(fight="campaign", **facts):
    return {"format": 1, fight: {"master": "yue_fei", **facts}}


def stage_of(saved, seed=1, **options):
    return dealt("campaign", seed, [Entrant(is_person=True, career=saved)], **options)


def played(table):
    list(requests_of(table))
    return table


def opened(table):
    """Set up, with nothing played yet."""
    table.play = lambda: MODE.set_up(table)
    return played(table)


def changed(saved, deed, what=None, fight="campaign"):
    return CAREER.change(saved, {"fight": fight, "do": deed} | ({"what": what} if what else {}))

"""What a bot buys between stages."""

from shaguan.core.hero_kill.kit import Mind, Plan, answers
from shaguan.core.hero_kill.mode_kit import Library
from shaguan.core.hero_kill.modes.campaign.disciple import Disciple

_STUDIES = (
    *("ma_shu", "fen_jin", "shen_qiang", "er_dao_liu", "shen_qiang_2", "xiang_ma"),
    *("campaign_zhe_xian", "qiang_hua", "jing_que", "ke_zhi", "campaign_yi_xin"),
    *("jing_que_2", "qiang_hua_2", "campaign_yi_xin_2"),
)
_STAPLE, _LUXURY = "da_li_wan", "da_huan_dan"


def next_purchase(library: Library, disciple: Disciple) -> str:
    """A skill, an item or nothing. It saves up for the next skill on its list."""
    offered = disciple.lessons(library)
    unlearnt = [skill for skill in _STUDIES if skill in offered and not disciple.knows(skill)]
    if unlearnt and not disciple.learning_bar(library, unlearnt[0]):
        return unlearnt[0]
    return next((item for item in (_LUXURY, _STAPLE) if not disciple.buying_bar(item)), "")


def purchased(library: Library, disciple: Disciple, ware: str) -> Disciple:
    """`ware` is a skill or an item."""
    is_skill = ware in disciple.lessons(library)
    return disciple.learn(library, ware) if is_skill else disciple.buy(ware)


def equipped(library: Library, disciple: Disciple) -> Disciple:
    while ware := next_purchase(library, disciple):
        disciple = purchased(library, disciple, ware)
    return disciple


@answers("ask.campaign_buy")
def buy_as_between_stages(mind: Mind) -> Plan | None:
    library = mind.view.library
    ware = next_purchase(library, Disciple.read(library, mind.view.known["disciple"]))
    return Plan(choice=ware) if ware else None

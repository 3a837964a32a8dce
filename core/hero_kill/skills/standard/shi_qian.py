"""Shi Qian."""

from shaguan.core.hero_kill.kit import CLUB, Conversion, Modifier, hand_cards, of_suit

shen_tou = Conversion("snatch", hand_cards(1, of_suit(CLUB)))
fei_zei = Modifier(any_distance_for=("snatch",))
qing_min = Modifier(shields_from=lambda me, face: face.family == "snatch")

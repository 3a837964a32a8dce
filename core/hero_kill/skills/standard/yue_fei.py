"""Yue Fei."""

from shaguan.core.hero_kill.kit import DODGE, SLASH, Conversion, hand_cards, of_family

wu_mu = (
    Conversion(SLASH, hand_cards(1, of_family(DODGE))),
    Conversion(DODGE, hand_cards(1, of_family(SLASH))),
)

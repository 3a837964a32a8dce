"""Tantai Ming."""

from shaguan.core.hero_kill.kit import SLASH, Conversion, own_cards, red

ao_jian = Conversion(SLASH, own_cards(1, red))

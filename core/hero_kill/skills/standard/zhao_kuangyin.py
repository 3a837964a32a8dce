"""Zhao Kuangyin."""

from shaguan.core.hero_kill.kit import Conversion, black, own_cards

shi_quan = Conversion("dismantle", own_cards(1, black))

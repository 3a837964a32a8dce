"""Cao Cao."""

from shaguan.core.hero_kill.kit import Conversion, Seat, own_cards


def _last_card_used(me: Seat) -> list[str]:
    mine = [deed.card for deed in me.table.turn.deeds if deed.free and deed.seat == me.number]
    return mine[-1:]


jian_xiong = Conversion(_last_card_used, own_cards(), per_turn=1, play_phase_only=True)

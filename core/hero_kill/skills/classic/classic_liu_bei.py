"""Liu Bei."""

from shaguan.core.hero_kill.kit import SLASH, Supply

ji_jiang_classic = Supply(SLASH, lambda me: [seat for seat in me.others if seat.faction == "shu"])

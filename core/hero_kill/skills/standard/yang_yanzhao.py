"""Yang Yanzhao."""

from shaguan.core.hero_kill.kit import UNLIMITED, Modifier

tian_lang = Modifier(slash_limit=UNLIMITED)

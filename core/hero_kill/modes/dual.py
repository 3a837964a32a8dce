"""The identity game with two heroes a seat. `framework/pairs.py` has the rules of the switch."""

from collections.abc import Mapping
from typing import Any

from shaguan.core.hero_kill.kit import Identity
from shaguan.core.hero_kill.mode_kit import DUAL


class Dual(Identity):
    id = "dual"
    switches = Identity.switches
    fixed: Mapping[str, Any] = {DUAL: True}

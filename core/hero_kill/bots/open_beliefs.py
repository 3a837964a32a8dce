"""Friend and foe where everyone's side is known: the mode says who is which."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shaguan.core.hero_kill.framework.hooks import Hooks
    from shaguan.core.hero_kill.player import Player
    from shaguan.core.hero_kill.view import View

_SELF_LOVE = 1.5
_WORTH_KILLING = -0.3


class OpenBeliefs:
    def __init__(self, view: View, mode: Hooks) -> None:
        self._view = view
        self._mode = mode

    def attitudes(self) -> Sequence[float]:
        view, regard = self._view, self._mode.regard
        felt = [
            _SELF_LOVE if one.number == view.viewer else regard(view, one) for one in view.players
        ]
        return [0.0, *felt]

    def dare_kill(self, player: Player) -> bool:
        view = self._view
        return player.number != view.viewer and self._mode.regard(view, player) < _WORTH_KILLING

    def is_vital(self, player: Player) -> bool:
        return self._mode.is_vital(self._view, player)

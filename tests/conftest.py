import pytest

from shaguan.core.hero_kill.modes.identity import Identity
from support.staged import dealing


@pytest.fixture
def deal_scene(monkeypatch):
    """Makes every host in this test deal the given scene."""
    return lambda scene: monkeypatch.setattr(Identity, "deal", dealing(scene))

import pytest

from shaguan.core.hero_kill.modes.identity import Identity
from shaguan.net import protocol as p
from support.people import gather_in_room, quick_host
from support.staged import dealing


@pytest.fixture
def deal_scene(monkeypatch):
    """Makes every host in this test deal the given scene."""
    return lambda scene: monkeypatch.setattr(Identity, "deal", dealing(scene))


@pytest.fixture
def seated(deal_scene):
    """Starts a scene with the named people in its first seats. Each has its `host`."""

    async def seat(scene, *names, host=None, window_ms=50, **options):
        deal_scene(scene)
        host = host or quick_host(window_ms=window_ms)
        programs = await gather_in_room(host, *names, players=scene.count("role"), **options)
        programs[0].send(p.Start())
        for program in programs:
            program.host = host
        return programs

    return seat

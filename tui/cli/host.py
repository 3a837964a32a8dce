"""`shaguan host`."""

import asyncio
import gc
import logging
import signal
import traceback
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from shaguan.core.files import BadFileError
from shaguan.core.modes import all_modes
from shaguan.net.host.config import Config, read_config
from shaguan.net.host.lobby import Host
from shaguan.net.store.database import HOST_DATABASE, Database
from shaguan.tui.cli.common import Command, Common, in_file, pace_flag, system_language, with_common
from shaguan.tui.cli.loading import load_packs

# Collecting less often is what keeps many screens' slowest keys quick.
_GC_THRESHOLDS = (50_000, 20, 100)


class Discreet(logging.Formatter):
    """Logs where an error happened and its kind, but not its text, which could name a card."""

    def formatException(self, ei: Any) -> str:
        kind, _, frames = ei
        return "".join([*traceback.format_tb(frames), kind.__name__])


@click.command("host", cls=Command, help="cli.host")
@click.option("--bind", metavar="ADDR", help="flag.bind")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="flag.port")
@click.option(
    "--config", "path", type=click.Path(path_type=Path), metavar="FILE", help="flag.config"
)
@pace_flag
@with_common
def command(common: Common, path: Path | None, **flags: Any) -> None:
    config = Config()
    if path:
        try:
            config = read_config(path)
        except BadFileError as error:
            common.give_up(in_file(path, error))
    common.language = common.language or config.lang
    load_packs(common, strict=False)
    given = {name: value for name, value in flags.items() if value is not None}
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("shaguan").setLevel(logging.INFO)
    _allow_open_files(config.limits.connections)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(common, replace(config, **given)))


def _allow_open_files(connections: int) -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, min(connections + 512, most)), most))


async def _serve(common: Common, config: Config) -> None:
    from shaguan.net.host.server import Server
    from shaguan.tui.ssh.driver import Apps

    # Loaded now, so that the first guest does not wait for them.
    all_modes()
    words = common.words
    gc.set_threshold(*_GC_THRESHOLDS)
    closing = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, closing.set)
    host = Host(config, Database(common.data_dir / HOST_DATABASE))
    server = Server(host, Apps(common.language or system_language()))
    await server.start(common.data_dir)
    resumed = host.status()["games_running"]
    lines = [
        words.text("serve.listening_alone" if server.loopback else "serve.listening"),
        f"  {server.host.address}",
        words.text("serve.loopback" if server.loopback else "serve.any_address"),
        words.say("serve.fingerprint", fingerprint=server.fingerprint),
        *[words.say("serve.resumed", number=resumed)] * bool(resumed),
        words.text("serve.stop"),
    ]
    click.echo("\n".join(lines))
    await closing.wait()
    await server.stop()

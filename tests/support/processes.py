"""The bot as a real process."""

import asyncio
import itertools
import os
import signal
import socket
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.settings import Settings

_PORTS_TRIED = itertools.count(os.getpid())
ROOT = Path(__file__).parents[2]
KOZEL_BOT = (sys.executable, "-m", "bot")


def environment(settings):
    """This one without any of the bot's settings, plus the given ones."""
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    return inherited | {name.upper(): str(value) for name, value in settings.items()}


@asynccontextmanager
async def process(command, settings, cwd, output=asyncio.subprocess.PIPE):
    # Tests started with `&` ignore Ctrl-C, and a child would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    child = await asyncio.create_subprocess_exec(
        *command,
        env=environment(settings),
        cwd=cwd,
        stdout=output,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    try:
        yield child
    finally:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, 9)
        await child.wait()


async def finished(command, settings, cwd):
    """The exit code and all output."""
    async with process(command, settings, cwd) as child:
        output, _ = await asyncio.wait_for(child.communicate(), 240)
        return child.returncode, output.decode()


def free_port():
    """It is below those that the system gives out, so no outgoing connection takes it meanwhile."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 40
    while True:
        port = 11_000 + 500 * worker + next(_PORTS_TRIED) % 500
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


async def started(child):
    """A tap is answered within 15 s or never, and a start on a busy machine takes longer.

    The screens cannot tell: the last run may have drawn them.
    """
    await asyncio.wait_for(child.stdout.readuntil(b" is running with "), 240)

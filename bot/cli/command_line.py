"""Runs `kozel-bot`. Heavy imports wait until they are needed, so that a mistake is told at once."""

import argparse
import asyncio
import gc
import signal
import sys
from collections.abc import Coroutine
from contextlib import closing, suppress
from pathlib import Path

from bot import __version__
from bot.cli import doctor
from bot.platform import health
from bot.platform.errors import Fatal
from bot.platform.logs import set_up_logs
from bot.platform.niceness import lower_this_process, rest_from_now_on
from bot.platform.storage import files
from bot.settings import Settings, StorageSettings, expanded, load

# More than the moves in hand hold between them, so that the collector does not take those for old.
YOUNG_OBJECTS = 10_000
UNWELL = "The bot is stopped, or cannot reach Telegram or its database: see its log."


def main() -> None:
    arguments = _parser().parse_args()
    try:
        match arguments.command:
            case "demo":
                from bot.cli import demo
                from bot.sandbox.time_machine import TimeMachine

                set_up_logs([])
                with asyncio.Runner(loop_factory=TimeMachine) as runner:
                    runner.run(_until_signalled(demo.run(arguments.port)))
            case "health":
                if not health.is_well(load(StorageSettings).database_path):
                    raise Fatal(UNWELL)
                print("The bot is well.")
            case "doctor":
                lower_this_process()
                sys.exit(0 if doctor.run() else 1)
            case "backup":
                lower_this_process()
                _back_up(load(StorageSettings).database_path, arguments.file)
            case "restore":
                _restore(arguments.file, load(StorageSettings).database_path)
            case _:
                _run(load(Settings))
    except Fatal as fatal:
        sys.exit(str(fatal))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kozel-bot",
        description="Kozel for Telegram groups. With no command, runs the bot.",
        epilog="Settings come from the environment or .env; only BOT_TOKEN is required.",
    )
    parser.add_argument("--version", action="version", version=f"kozel-bot {__version__}")
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="play in a browser against a local sandbox; no token")
    demo.add_argument("--port", type=int, default=8765, help="0 takes any free one (default: 8765)")
    commands.add_parser("health", help="exit with 0 if the running bot is well")
    commands.add_parser("doctor", help="check the whole set-up; safe while the bot runs")
    backup = commands.add_parser("backup", help="copy the database; safe while the bot runs")
    backup.add_argument("file", type=expanded, metavar="FILE")
    restore = commands.add_parser("restore", help="replace the database; stop the bot first")
    restore.add_argument("file", type=expanded, metavar="FILE")
    return parser


def _back_up(path: Path, target: Path) -> None:
    if health.is_well(path):
        rest_from_now_on()
    files.back_up(path, target)
    print(f"Saved {target}.")


def _restore(backup: Path, path: Path) -> None:
    if kept := files.restore(backup, path):
        print(f"Restored. The replaced database is now {kept}.")
    else:
        print(f"Restored. There was no database at {path.resolve()}: is that the bot's?")


def _run(settings: Settings) -> None:
    from bot.platform.computers.pool import Pool

    set_up_logs(settings.secrets)
    with closing(Pool(settings.computer_workers)) as pool:
        pool.start_early(settings.cache_folder)
        from bot import app

        gc.freeze()  # or each full collection stops every table to walk aiogram's models
        gc.set_threshold(YOUNG_OBJECTS)
        asyncio.run(_until_signalled(app.run(settings, pool=pool)))


async def _until_signalled(work: Coroutine[object, object, None]) -> None:
    """Run the work until it ends or SIGTERM cancels it, as asyncio already does on Ctrl-C."""
    loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
    signal.signal(
        signal.SIGTERM,
        lambda *_: loop.call_soon_threadsafe(lambda: task.cancelling() or task.cancel()),
    )
    with suppress(asyncio.CancelledError):
        await task

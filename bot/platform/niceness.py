"""Lets heavy work give way to the bot's answers, on a server with one core."""

import os
import sys
from contextlib import suppress

NICENESS = 15


def lower_this_process() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)


def lower_this_thread() -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process.
        lower_this_process()

"""Raises the process's limit on open files, which is often as low as 1,024."""

import sys

KEPT_BACK = 500  # for the database, the workers, and Telegram with its webhook


def room_for_sockets(wanted: int) -> int:
    """Raise the limit as far as is wanted and allowed. Return how many sockets then fit."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + KEPT_BACK
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return wanted
    soft = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    return soft - KEPT_BACK

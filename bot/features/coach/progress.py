"""The paragraph of /me on how accurately a person has been playing."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence

from bot.features.coach.verdicts import latest_accuracy
from bot.platform.storage.database import Database
from bot.ui.wording.texts import Texts
from kozel_core.computer.mistake import accuracy

MATCHES_A_STRETCH, STRETCHES = 10, 5
MATCHES_LISTED = 5


async def progress_lines(database: Database, texts: Texts, user_id: int) -> list[str]:
    if not (rows := await latest_accuracy(database, user_id, MATCHES_A_STRETCH * STRETCHES)):
        return []
    # One match says little, so those who have played enough are shown ten at a time.
    size = MATCHES_A_STRETCH if len(rows) >= 2 * MATCHES_A_STRETCH else 1
    stretches = [rows[n : n + size] for n in range(0, len(rows) - size + 1, size)][:MATCHES_LISTED]
    trend = " → ".join(str(_accuracy(own)) for own in reversed(stretches))
    latest = rows[:MATCHES_A_STRETCH]
    kinds = sum((Counter(json.loads(row["mistakes"])) for row in latest), Counter[str]())
    return [
        texts("me-accuracy", percent=_accuracy(latest), matches=len(latest)),
        texts("me-accuracy-trend", trend=trend, size=size) if stretches[1:] else "",
        *(texts("me-mistake", kind=kind, times=times) for kind, times in kinds.most_common(1)),
    ]


def _accuracy(rows: Sequence[sqlite3.Row]) -> int:
    return accuracy(sum(row["lost"] for row in rows), sum(row["at_stake"] for row in rows)) or 0

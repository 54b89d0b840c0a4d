"""Looks after the running bot for its operator: alerts, backups, statistics and bans."""

from functools import partial

from bot.features.admin import chat
from bot.features.admin.alerts import Alerts, Concern
from bot.features.admin.daily_backups import back_up_daily
from bot.features.admin.stats import Statistics
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared = parts.shared
    database, pool, has_operators = shared.database, shared.pool, bool(shared.settings.operator_ids)
    tell = partial(chat.tell_operators, parts) if has_operators else None
    alerts = Alerts(shared.memos, shared.tasks, tell)
    if has_operators:
        database.began_failing.subscribe(partial(alerts.note, Concern.WRITES))
        pool.worker_died.subscribe(partial(alerts.note, Concern.WORKER))
        parts.stack.enter_context(alerts.watching_the_log())
        parts.running["the all-clears"] = partial(
            alerts.tell_when_over, lambda: database.failing, lambda: pool.is_unproven
        )
    parts.running["the daily backup"] = partial(back_up_daily, shared, alerts)
    chat.install(parts, Statistics(shared, alerts))

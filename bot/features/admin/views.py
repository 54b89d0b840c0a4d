"""What operators are shown, and what they send."""

import html
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from bot import __version__
from bot.features.admin.alerts import Alert
from bot.features.admin.commands import Announce
from bot.features.admin.stats import Counts, Stats
from bot.ui.narration.names import as_html, clean
from bot.ui.screens import Choice, Screen
from bot.ui.wording.texts import Texts, paragraphs

SEND, DROP = "send", "drop"
PEOPLE_LISTED = 80


class Delivery(NamedTuple):
    answer_seconds: Sequence[float]  # to taps, in the last hour
    floods: int  # in the last hour
    sent_a_second: float  # in the last minute
    limit_a_second: int
    ephemeral_calls: str


def stats(texts: Texts, stats: Stats, delivery: Delivery) -> Screen:
    hours, minutes = divmod(int(stats.uptime) // 60, 60)
    stages, names = stats.stages, stats.names
    live = texts(
        "stats-live",
        tables=stages.total(),
        playing=stages["playing"],
        lobbies=stages["lobby"],
        paused=stages["paused"],
        finished=stages["finished"],
        cups=stats.cups,
        seated=stats.seated,
    )
    days = (
        texts("stats-day", date=texts.date(day.began_at), matches=day.matches, players=day.players)
        for day in stats.days
        if day.matches or day is stats.days[0]
    )
    backup = texts.time(stats.backed_up_at) if stats.backed_up_at else texts("stats-no-backup")
    banned = texts("stats-banned", count=stats.banned)
    text = paragraphs(
        [texts("stats-heading", version=__version__, hours=hours, minutes=minutes)],
        [texts("stats-trouble", concern=concern.value) for concern in stats.troubles],
        [live],
        _counted(texts("stats-newest"), stats.newest_groups, names),
        _counted(texts("stats-many-tables"), stats.at_many_tables, names),
        [texts("stats-days"), *days],
        _counted(texts("stats-groups"), stats.groups, names),
        _counted(texts("stats-people"), stats.people, names),
        _delivery(texts, delivery),
        [_computers(texts, stats), texts("stats-backup", when=backup), banned],
    )
    return Screen(text)


def people_in(texts: Texts, chat_id: int, names: Mapping[int, str]) -> Screen:
    heading = texts("stats-people-in", group=named(chat_id, {}), count=len(names))
    return Screen(paragraphs([heading, *(named(own, names) for own in [*names][:PEOPLE_LISTED])]))


def named(own: int, names: Mapping[int, str]) -> str:
    """Return a name with its id. The id is marked as code, so that a tap copies it."""
    name = as_html(clean(names.get(own, "")))
    return f"{name} (<code>{own}</code>)" if name else f"<code>{own}</code>"


def bans(texts: Texts, latest: Sequence[int], count: int, names: Mapping[int, str]) -> Screen:
    listed = [texts("stats-banned", count=count), *(named(own, names) for own in latest)]
    return Screen(paragraphs([texts("ban-how")], [*listed, "…" * (count > len(latest))]))


def announcement(texts: Texts, text: str) -> Screen:
    return Screen(f"{texts('announcement')}\n\n{html.escape(text, quote=False)}")


def preview(texts: Texts, text: str, chats: int, draft_id: int) -> Screen:
    shown = f"<blockquote>{announcement(texts, text).html}</blockquote>"
    send = Choice(texts("button-announce"), Announce(draft_id, SEND))
    drop = Choice(texts("button-announce-not"), Announce(draft_id, DROP))
    return Screen(f"{shown}\n\n{texts('announce-question', chats=chats)}", ((send, drop),))


def alert(texts: Texts, alert: Alert) -> Screen:
    if alert.is_over:
        return Screen(texts(f"all-clear-{alert.concern}"))
    quoted = [texts("alerts-reason"), f"<code>{html.escape(alert.reason, quote=False)}</code>"]
    text = paragraphs(
        [texts(f"alert-{alert.concern}")], quoted if alert.reason else [], [texts("alerts-once")]
    )
    return Screen(text, rings=True)


def _counted(heading: str, counts: Counts, names: Mapping[int, str]) -> list[str]:
    lines = [f"{named(own, names)} — {count}" for own, count in counts]
    return [heading, *lines] if lines else []


def _delivery(texts: Texts, delivery: Delivery) -> list[str]:
    waits = sorted(delivery.answer_seconds)

    def percentile(share: float) -> int:
        return round(waits[ceil(share * len(waits)) - 1] * 1000)

    return [
        texts("stats-hour"),
        texts("stats-answers", usual=percentile(0.5), slow=percentile(0.99))
        if waits
        else texts("stats-no-answers"),
        texts("stats-floods", count=delivery.floods),
        texts("stats-sent", rate=f"{delivery.sent_a_second:.1f}", limit=delivery.limit_a_second),
        texts("stats-ephemeral", answer=delivery.ephemeral_calls),
    ]


def _computers(texts: Texts, stats: Stats) -> str:
    load = stats.computers
    if not load.workers:
        return texts("stats-no-computers")
    busy = round(100 * load.busy)
    return texts("stats-computers", busy=busy, jobs=load.jobs, unanswered=load.unanswered)

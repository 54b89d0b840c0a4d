"""Checks that nobody who answered in time loses a move, a seat, a match or a rating point.

All of those are lost only when the clock ends a wait. Each time it does, this asks the harness's
own records, and not the bot's, whether that was fair.
"""

from collections import Counter, defaultdict
from contextlib import contextmanager

from tests.support.chaos.witness import Ended, witnessing
from tests.support.virtual_time import now

ON_ITS_WAY_SECONDS = 3  # a tap that Telegram got later than this before the end may have been late
SECONDS_TO_TAP_AGAIN = 15
SLACK_SECONDS = 1.5  # a locked database refuses a write only after a second


class Fairness:
    def __init__(self, club):
        self.club = club
        self.unfair, self.waits_ended = [], Counter()
        self._outages = []  # from when to when; the last may be open
        self._began = {}  # by subject, when its present wait began
        self._sent = defaultdict(list)  # by subject and user: updates, and when Telegram got each

    def watching(self):
        """For a bot in this process."""
        return witnessing(self.hear)

    def hear(self, report):
        if isinstance(report, Ended):
            self._judge(report, self._began.get(report.subject, 0))
        else:
            self._began[report.subject] = report.at

    def audit(self):
        return {"waits ended": self.waits_ended.total(), "unfair": len(self.unfair)}

    def kinds_of_wait(self):
        return Counter({f"ended: {kind}": number for kind, number in self.waits_ended.items()})

    @contextmanager
    def outage(self):
        """For as long as this lasts, no tap can have any effect."""
        self._outages.append(own := [now(), float("inf")])
        try:
            yield
        finally:
            own[1] = now()

    def seconds_lost(self, since, until):
        """How much of that time was in outages."""
        return sum(max(min(end, until) - max(start, since), 0) for start, end in self._outages)

    def note_tap(self, update):
        """Telegram has got it."""
        query = update["callback_query"]
        sent = self._sent[int(query["data"].partition(":")[0], 16), query["from"]["id"]]
        sent[:] = [*sent[-20:], (update["update_id"], now())]

    def _judge(self, ended, since):
        subject, kind, people, owed, at = ended
        self.waits_ended[kind] += 1
        what, lost = f"unfair: {kind} at {subject} at {at:.1f}", self.seconds_lost(since, at)
        if (had := at - since - lost) < owed - SLACK_SECONDS:
            self.unfair.append(f"{what}, after {had:.1f} s of {owed}")
        ends = (end for start, end in self._outages if start < at - ON_ITS_WAY_SECONDS)
        back_at = max(ends, default=since)
        if back_at > since and at - back_at < min(owed, SECONDS_TO_TAP_AGAIN) - SLACK_SECONDS:
            self.unfair.append(f"{what}, with no time to tap again after an outage")
        held = {queued.update["update_id"] for queued in self.club.telegram.updates.unconfirmed}
        for person in people:
            for update_id, sent_at in self._sent[subject, person]:
                is_in_time = since < sent_at < at - ON_ITS_WAY_SECONDS
                if is_in_time and update_id in held and not self._was_handled(update_id):
                    self.unfair.append(f"{what}, with a tap of {sent_at:.1f} still at Telegram")

    def _was_handled(self, update_id):
        """The harness delivers some taps a second time."""
        return self.club.ledger.rows(
            "SELECT 1 FROM receipts WHERE receipt LIKE ?", f"{update_id}:%"
        )

"""What people sent and were told was done, against what the database holds."""

import re
from collections import Counter
from functools import lru_cache

from kozel_core import parse_action
from kozel_core.computer.signalling import honest_winks
from kozel_core.match import dealt
from tests.support.buttons import ButtonData
from tests.support.players import MOVE_MADE

FAULTS = ("stuck", "lost", "applied twice", "cups won twice", "leaked")
FAILURES = (*FAULTS, "unfair", "unexpected errors")  # A run adds these two to the audit.
_DONE = (*MOVE_MADE, "Моргнули")
_CUPS_WON_TWICE = "SELECT count(DISTINCT cup_id) - count(DISTINCT chat_id) FROM cup_winners"
_DOUBLE_RECEIPTS = "SELECT receipt FROM receipts GROUP BY receipt HAVING count(*) > 1"


class Accounts:
    """A move is (table, deal, action). «Ходить» names no cards, so its action is only the seat."""

    def __init__(self, club):
        self.club = club
        self.sent, self.acknowledged = Counter(), Counter()
        self.completed, self.stuck = Counter(), []
        self.by_page = 0
        self._unstored = []  # when they were acknowledged
        self._places = []  # of the rest, in their deals' records
        self._double_receipts = set()

    def note_tap(self, tap):
        table, op, deal, text = tap.data.partition("~")[0].split(":")
        if op not in ("act", "confirm"):
            return
        action = text if op == "confirm" else _canonical(text.partition("/")[0])
        move = int(table, 16), int(deal), action
        self.sent[move] += 1
        earlier = len(self._places_of(move)) if op == "confirm" else 0

        def answered(done):
            if not (said := done.result().text) or said.startswith(_DONE):
                self.acknowledge(move, earlier)

        tap.answer.add_done_callback(answered)

    def acknowledge(self, move, earlier=0):
        """It must be stored by now, and stay in its place: a lost card would be played later."""
        self.acknowledged[move] += 1
        if places := self._places_of(move)[earlier:]:
            self._places.append((move, places[0]))
        else:
            self._unstored.append(move)

    def note_frame(self, frame):
        """Returns the move that a page's command makes."""
        data = ButtonData.unpack(frame["command"])
        written = re.split("[/~]", data.text)[0]
        move = data.table_id, data.number, _canonical(written)
        self.sent[move] += 1
        return move

    def check_receipts(self):
        """Call it often: only the latest are kept."""
        self._double_receipts |= {*self.club.ledger.rows(_DOUBLE_RECEIPTS)}

    def audit(self):
        ledger, stored = self.club.ledger, self._stored()
        self.check_receipts()
        # The rules cannot play a card twice, but they would take a signal again a trick later.
        extra = [(m, n) for m, n in (stored - self.sent).items() if "wink" in m[2]]
        signals_twice = sum(
            max(n - self._times_a_computer_would_send(*m), 0) for m, n in extra if m in self.sent
        )
        return {
            "finished": ledger.end_reasons().count("finished"),
            "acknowledged": self.acknowledged.total(),
            "acknowledged on the page": self.by_page,
            "stuck": len(self.stuck),
            "lost": len(self._lost(stored)),
            "applied twice": signals_twice + len(self._double_receipts),
            "cups won twice": ledger.rows(_CUPS_WON_TWICE)[0][0],
            "leaked": len(self.club.secrecy.leaks),
        }

    def games(self):
        sql = "SELECT game, count(*) FROM matches WHERE end_reason = 'finished' GROUP BY game"
        return Counter(dict(self.club.ledger.rows(sql)))

    def evidence(self):
        """Of what the audit counts against the bot."""
        return [
            *self.stuck,
            *(f"lost: {move}" for move in self._lost(self._stored())),
            *(f"leaked to {reader}: {text!r}" for reader, text in self.club.secrecy.leaks),
        ]

    def _places_of(self, move):
        table, deal, action = move
        sql = "SELECT record FROM deals WHERE match_id = ? AND number = ?"
        records = self.club.ledger.rows(sql, table, deal)
        lines = [line for (record,) in records for line in record.splitlines()[3:]]
        return [n for n, line in enumerate(lines) if _is(action, _canonical(line))]

    def _lost(self, stored):
        gone = (move for move, place in self._places if place not in self._places_of(move))
        return [*(Counter([*self._unstored, *gone]) | self.acknowledged - stored).elements()]

    def _stored(self):
        stored = Counter()
        for *deal, record in self.club.ledger.rows("SELECT match_id, number, record FROM deals"):
            for action in record.splitlines()[3:]:
                stored[*deal, _canonical(action)] += 1
                seat, verb, *_ = action.split()
                stored[*deal, seat] += verb in ("play", "lay")
        return stored

    def _times_a_computer_would_send(self, table, number, signal):
        """It signals for a player who is away, perhaps as they themselves did earlier."""
        played = self.club.ledger.match(table, number)
        match = dealt(
            played.rules, played.results[: number - 1], played.deal.dealer, played.deal.deck
        )
        times = 0
        for action in played.deal.actions:
            times += str(action) == signal and action in honest_winks(match.view(action.seat))
            match, _ = match.apply(action)
        return times


def _is(move, stored):
    return stored == move or stored.startswith((f"{move} play", f"{move} lay"))


@lru_cache(maxsize=65536)
def _canonical(written):
    """Cards that are played together may be named in any order."""
    action = parse_action(written)
    if cards := getattr(action, "cards", ()):
        return f"{action.seat} {action.verb} {' '.join(sorted(map(str, cards)))}"
    return str(action)

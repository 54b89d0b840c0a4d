"""Watches every message and toast for a card that its reader may not know."""

import re
from collections import defaultdict

from bot.platform.ids import FORGOTTEN
from kozel_core.match import dealt
from tests.support.buttons import Code
from tests.support.players import cards_in, labels

_ABOUT_THE_RULES = re.compile(
    "Козыри, от старшего|Тонкости, и как|Trumps, highest|Trumps, from the top|Fine points"
)
# A lesson names the two cards of a catch wherever they are.
_ABOUT_THE_CATCH = re.compile(
    r"\S+ — (шоха|шамок), самый старший козырь. Если в одной взятке с \w+ окажется чужая \S+"
    r"|(шоха|шамок) \S+ может быть у соперников"
    r"|\S+ is the highest trump. If it meets the other side’s \S+"
    r"|an opponent may hold \S+ and catch her"
)


def cards_told_in(text):
    return cards_in(_ABOUT_THE_CATCH.sub("", text))


def deals_of_a_toast(records):
    """It may be a deal late, and deals that were thrown in as they were dealt take no time."""
    latest, earlier = len(records), len(records) - 1
    while earlier > 1 and not records[earlier - 1].splitlines()[3:]:
        earlier -= 1
    return range(latest, earlier - 1, -1)


class Secrecy:
    def __init__(self, telegram, ledger):
        self._telegram, self._ledger = telegram, ledger
        self._table_of = {}  # by message
        self._practising = {}  # each table's own chat
        self._seats_held = defaultdict(set)  # by (table, user)
        self._forgetting = set()  # people whose «Да, забыть» has been answered
        self._hand_seen = {}  # by (table, deal, user)
        self.checked = 0
        self.leaks = []
        telegram.watchers.append(self._watch)

    def _watch(self, call):
        if tap := self._telegram.taps.get(call.params.get("callback_query_id")):
            self._forgetting |= _asking_to_be_forgotten([tap])
        if call.error:
            return
        if call.method == "answerCallbackQuery":
            self._watch_toast(call)
        elif call.message and not call.method.startswith("delete"):
            self._watch_message(call.message)

    def _watch_message(self, message):
        data = [button.get("callback_data", "") for button in message.buttons]
        if data and data[0]:
            self._table_of[message] = table = int(data[0].partition(":")[0], 16)
            if message.chat.type == "private" and table not in self._practising:
                rows = self._ledger.rows("SELECT chat_id FROM live_tables WHERE id = ?", table)
                self._practising[table] = rows[0][0] if rows else None
        cards = {*cards_told_in(" ".join([message.text, *labels(message)]))}
        cards |= {*re.findall(r" ([3-9TJQKA][cshd])\b", " ".join(data))}
        private = message.chat.id if message.chat.type == "private" else None
        reader = message.only_for.id if message.only_for else private
        if cards and not _ABOUT_THE_RULES.search(message.text):
            # Its own deal is the latest that it names: it may also tell what someone has missed.
            number = max(map(int, re.findall(r"(?:[Рр]аздача|[Dd]eal) (\d+)", message.text) or [1]))
            known = self._table_of.get(message)
            tables = [known] if known else self._tables_near(message.chat.id)
            self.check(cards, reader, [(table, number) for table in tables], message.text)

    def _watch_toast(self, call):
        text, tap = (
            call.params.get("text", ""),
            self._telegram.taps[call.params["callback_query_id"]],
        )
        cards = {*cards_in(text)} - {*tap.data.split()}  # it may repeat the card that was tapped
        if cards and not _ABOUT_THE_RULES.search(text):
            table = int(tap.data.partition(":")[0], 16)
            deals = [(table, number) for number in deals_of_a_toast(self._ledger.records(table))]
            self.check(cards, tap.user.id, deals, text)

    def _tables_near(self, chat_id):
        """For a summary that has never had a button to name its table."""
        chats = [
            chat.id for chat in self._telegram.chats.values() if chat_id in (chat.id, *chat.members)
        ]
        chats += [moved for chat in chats if (moved := self._telegram.chats[chat].migrated_to)]
        marks = ", ".join("?" * len(chats))
        sql = f"""SELECT match_id FROM match_players WHERE player_id = ?1
                  UNION SELECT match_id FROM stand_ins WHERE player_id = ?1
                  UNION SELECT id FROM matches WHERE chat_id IN ({marks})"""
        # A latecomer is stored as a stand-in only when their first deal ends.
        joined = self._ledger.rows("SELECT id FROM live_tables WHERE instr(state, ?)", str(chat_id))
        return [own for (own,) in (*self._ledger.rows(sql, chat_id, *chats), *joined)]

    def check(self, cards, reader, deals, text):
        self.checked += 1
        if not any(self._may_know(cards, reader, text, *deal) for deal in deals):
            self.leaks.append((reader, text))

    def _may_know(self, cards, reader, text, table, number):
        match = self._ledger.match(table, number)
        if not match:  # /forget has erased it, which it does to practice matches alone
            return reader is not None and self._practising.get(table) == reader
        if match.deal.number != number:
            return False
        if reader and match.result and re.search("Разбор|Review", text):
            return True
        hidden = cards - _shown_in(match.view(None))
        if hidden and match.rules.open_seats:  # it may be late, and they are face down by now
            hidden -= _ever_open_in(match)
        if not hidden or reader is None:
            return not hidden
        for seat in self._seats_of(table, reader):
            if hidden <= _shown_in(match.view(seat)):
                return self._hand_seen.setdefault((table, number, reader), seat) == seat
        return False

    def _seats_of(self, table, reader):
        held = self._seats_held[table, reader]
        held |= self._ledger.seats_held(table, reader)
        yield from held
        # Their first hand may have been on its way when /forget took their id from the seat.
        if reader in self._forgetting | _asking_to_be_forgotten(self._telegram.taps.values()):
            yield from self._ledger.seats_held(table, FORGOTTEN)


def _asking_to_be_forgotten(taps):
    return {tap.user.id for tap in taps if f":{Code.FORGET}:{tap.user.id}:" in tap.data}


def _ever_open_in(played):
    deal, cards = played.deal, set()
    match = dealt(played.rules, played.results[: deal.number - 1], deal.dealer, deal.deck)
    for action in deal.actions:
        cards |= _shown_in(match.view(None))
        match, _ = match.apply(action)
    return cards


def _shown_in(view):
    """The core's own tests hold that a view has only what its seat may know."""
    plays = [play for trick in view.all_tricks for play in trick.plays]
    plays += [result.evidence for result in view.results[-2:] if result.evidence]
    cards = [*view.hand, view.pack.shown, *(card for play in plays for card in play.cards)]
    cards += [card for _, hand in view.open_hands for card in hand]
    cards += [view.swapping.own.given, view.swapping.own.returned] if view.swapping.own else []
    return {*map(str, cards)}

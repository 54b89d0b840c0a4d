"""Matches played through every kind of fault, and an audit of what came of them."""

import asyncio
import sqlite3
from collections import Counter, deque
from contextlib import closing, suppress

from bot.sandbox.telegram import Glitch
from bot.sandbox.updates import Queued
from kozel_core.computer.signalling import honest_winks
from kozel_core.match import dealt
from tests.support.chaos_gatherings import gatherings
from tests.support.players import button, cards_in, choices
from tests.support.virtual_time import now, until

GLITCH_CHANCE = 0.004  # for each call
MISHAP_CHANCE = 0.03  # for each turn at a table
IMPATIENT_SECONDS = 12
_CUPS_WON_TWICE = "SELECT count(DISTINCT cup_id) - count(DISTINCT chat_id) FROM cup_winners"


class Chaos:
    def __init__(self, club, think_seconds):
        self.club, self.random, self.think_seconds = club, club.random, think_seconds
        self.faults, self.completed = Counter(), Counter()
        self.tapped, self.acknowledged = Counter(), Counter()  # by (table, deal, action)
        self.network_down = False
        self._recent_taps = deque(maxlen=100)
        club.telegram.glitch = self._glitch

    def _glitch(self, call):
        if self.network_down:
            return Glitch.NETWORK_DOWN
        if self.random.random() < GLITCH_CHANCE:
            glitch = self.random.choice(list(Glitch))
            self.faults[f"call: {glitch.name.lower()}"] += 1
            return glitch
        return None

    async def press(self, player, message, pressed):
        """Tap and keep the accounts. No answer is fine: the bot may be dead."""
        data = pressed["callback_data"]
        table, op, deal, action = data.split(":")
        move = (int(table, 16), int(deal), action.partition("/")[0])
        self.tapped[move] += op == "act"
        tap = player.tap(message, data)
        self._recent_taps.append(self.club.telegram.updates.unconfirmed[-1].update)
        await asyncio.wait([tap.answer], timeout=5)
        tap.answer.add_done_callback(lambda done: self._answered(op, move, done.result()))
        if tap.answer.done() and (url := tap.answer.result().url):
            player.say(player.private, "/start " + url.partition("=")[2])

    def _answered(self, op, move, answer):
        if op == "act" and (
            not answer.text or answer.text.startswith(("Ходит", "Ваш ход", "Моргнули"))
        ):
            self.acknowledged[move] += 1

    def redeliver(self):
        """Harsher than Telegram: send the latest taps again even if they were confirmed."""
        updates = self.club.telegram.updates
        known = {queued.update["update_id"]: queued for queued in updates.unconfirmed}
        again = {update["update_id"]: Queued(update, now() + 150) for update in self._recent_taps}
        updates.unconfirmed = deque(queued for _, queued in sorted((again | known).items()))

    async def cut_network(self, seconds):
        self.faults["network down"] += 1
        self.network_down = True
        await asyncio.sleep(seconds)
        self.network_down = False

    async def lock_database(self, seconds):
        with closing(sqlite3.connect(self.club.path, timeout=0)) as other:
            while not other.in_transaction:
                with suppress(sqlite3.OperationalError):
                    other.execute("BEGIN IMMEDIATE")
                await asyncio.sleep(0.01)
            self.faults["database locked"] += 1
            await asyncio.sleep(seconds)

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

    def audit(self):
        ledger = self.club.ledger
        stored = Counter(
            (table, number, action)
            for table, number, record in ledger.rows("SELECT match_id, number, record FROM deals")
            for action in record.splitlines()[3:]
        )
        # The rules cannot play a card twice, but they would take a signal again a trick later.
        extra = [
            (m, n) for m, n in (stored - self.tapped).items() if "wink" in m[2] and m in self.tapped
        ]
        signals_twice = sum(max(n - self._times_a_computer_would_send(*m), 0) for m, n in extra)
        handled_twice = ledger.rows("SELECT count(*) - count(DISTINCT receipt) FROM receipts")[0][0]
        return {
            "completed": dict(self.completed),
            "finished": ledger.end_reasons().count("finished"),
            "acknowledged": self.acknowledged.total(),
            "lost": (self.acknowledged - stored).total(),
            "applied twice": signals_twice + handled_twice,
            "of those, with two receipts": handled_twice,
            "cups won twice": ledger.rows(_CUPS_WON_TWICE)[0][0],
            "leaked": len(self.club.secrecy.leaks),
        }


class Evening:
    """One party's match. Its players do only what people could, from what their phones show."""

    def __init__(self, chaos, kind):
        self.chaos, self.random = chaos, chaos.random
        self.party = chaos.club.party(forum=kind == "forum", basic=kind == "basic")
        self.people = list(self.party.players)
        self.quiet_until = {}
        self._shown, self._shown_at = None, now()
        for player in self.people:
            if self.random.random() < 0.6:
                player.say(player.private, "/start")

    async def play(self):
        while not any("победа!" in message.text for message in self.party.messages[-5:]):
            await self.turn()
            if (
                self.party.table
                and button(self.party.table, "⋯")
                and self.random.random() < MISHAP_CHANCE
            ):
                await self.suffer(self.random.choice(self.mishaps()))
        self.chaos.completed["Match"] += 1

    async def suffer(self, mishap):
        self.chaos.faults[mishap.__name__.replace("_", " ")] += 1
        await mishap()

    async def turn(self):
        await asyncio.sleep(self.random.uniform(0.5, 1.5) * self.chaos.think_seconds)
        table = self.party.table
        awake = [player for player in self.people if now() >= self.quiet_until.get(player, 0)]
        shown = [table and table.content, *(p.hand and p.hand.content for p in self.people)]
        if shown != self._shown:
            self._shown, self._shown_at = shown, now()
        if not awake:
            return
        if now() - self._shown_at > IMPATIENT_SECONDS or not (table or self.party.table_prefix):
            self._shown_at = now()
            await self._lose_patience(awake)
        elif table and button(table, "Сесть") and button(table, "Начать"):
            await self._gather(table)
        else:
            await self._move(awake, table)

    async def _click(self, player, message, label):
        if message and (found := button(message, label)):
            await self.chaos.press(player, message, found)

    async def _gather(self, lobby):
        if missing := [player for player in self.people if player.name not in lobby.text]:
            await asyncio.gather(*(self._click(player, lobby, "Сесть") for player in missing * 2))
        elif "30 секунд" not in lobby.text:
            await self._click(
                self.people[0], lobby, "На ход" if button(lobby, "На ход") else "Настройки"
            )
        else:
            await self._click(self.people[0], lobby, "Начать")

    async def _move(self, awake, table):
        await self._click(self.random.choice(awake), table, "Продолжить")
        for player in awake:
            hand = player.hand
            if not hand:
                await self._click(player, table, "Мои карты")
            elif moves := choices(hand):
                if self.random.random() < 0.15:
                    await self._click(player, hand, "Моргнуть")
                await self._click(player, hand, "Козырей полно")
                taps = [self.random.choice(moves)] * (2 if self.random.random() < 0.1 else 1)
                await asyncio.gather(*(self.chaos.press(player, hand, tap) for tap in taps))
                return
            elif "вернуться в игру" in hand.text:
                await self._click(player, hand, "🔄")

    async def _lose_patience(self, awake):
        table = self.party.table
        playing = table and button(table, "⋯")
        awake[0].say(
            self.party.chat, "/table" if self.party.table_prefix else "/kozel", self.party.thread
        )
        if playing:
            label = self.random.choice(["Мои карты", "В личку"])
            await asyncio.gather(*(self._click(player, table, label) for player in awake))

    def mishaps(self):
        chat = self.party.chat
        return [
            self.a_player_goes_quiet,
            self.the_table_message_is_deleted,
            self.a_hand_is_deleted,
            self.ephemeral_calls_are_lost,
            self.a_player_blocks_the_bot,
            self.a_link_is_forwarded,
            self.someone_spams,
            self.the_bot_is_muted,
            *([self.everyone_goes_quiet] if self.random.random() < 0.2 else []),
            *([self.a_player_leaves] if self.party.players == self.people else []),
            *([self.the_group_becomes_a_supergroup] if chat.type == "group" else []),
            *([self.the_topic_is_closed] if self.party.thread else []),
        ]

    async def a_player_goes_quiet(self):
        self.quiet_until[self.random.choice(self.people)] = now() + self.random.uniform(20, 80)

    async def everyone_goes_quiet(self):
        await asyncio.sleep(135)

    async def a_player_leaves(self):
        gone = self.people.pop(self.random.randrange(4))
        if self.random.random() < 0.5:
            gone.leave(self.party.chat)
        else:
            gone.say(self.party.chat, "/leave", self.party.thread)
        await asyncio.sleep(3)
        if (
            self.random.random() < 0.6
            and self.party.table
            and button(self.party.table, "Сесть вместо")
        ):
            await self._click(self.party.admin, self.party.table, "Сесть вместо")
            self.people.append(self.party.admin)

    async def the_table_message_is_deleted(self):
        self.party.chat.messages.remove(self.party.table)

    async def a_hand_is_deleted(self):
        if hand := self.random.choice(self.people).hand:
            hand.chat.messages.remove(hand)

    async def ephemeral_calls_are_lost(self):
        switches = self.party.telegram.switches
        switches.lose_ephemeral_edits = switches.lose_ephemeral_sends = True
        await asyncio.sleep(0.2)
        switches.lose_ephemeral_edits = switches.lose_ephemeral_sends = False

    async def a_player_blocks_the_bot(self):
        player = self.random.choice(self.people)
        player.set_bot_status(player.private, "kicked")
        player.private.messages.clear()

    async def a_link_is_forwarded(self):
        self.party.admin.say(self.party.admin.private, f"/start t{self.party.table_prefix[:-1]}")

    async def someone_spams(self):
        for command in ("/table", "/rules", "/score", "/help") * 3:
            self.party.admin.say(self.party.chat, command, self.party.thread)
            self.party.admin.tap(self.party.table, f"{self.party.table_prefix}act:99:0 play Ad")

    async def the_bot_is_muted(self):
        self.party.admin.set_bot_status(self.party.chat, "restricted")
        await asyncio.sleep(5)
        self.party.admin.set_bot_status(self.party.chat, "member")

    async def the_topic_is_closed(self):
        self.party.admin.set_topic(self.party.chat, self.party.thread, "closed")
        await asyncio.sleep(5)
        self.party.admin.set_topic(self.party.chat, self.party.thread, "open")

    async def the_group_becomes_a_supergroup(self):
        self.party.chat = self.party.admin.upgrade(self.party.chat)

    async def end_badly(self):
        """These faults leave no match to finish: the table must close, and that is all."""
        party = self.party
        while not (party.table and cards_in(party.table.text)):
            await self.turn()
        if party.thread:
            self.chaos.faults["the topic is deleted"] += 1
            party.admin.delete_topic(party.chat, party.thread)
        else:
            self.chaos.faults["the bot is removed"] += 1
            party.admin.set_bot_status(party.chat, "kicked")
        reason = "SELECT end_reason FROM matches WHERE chat_id = ?"
        await until(
            lambda: self.chaos.club.ledger.rows(reason, party.chat.id) != [(None,)], 3600, 1
        )


def evenings(chaos, matches, doomed, others):
    """`others` is how many queues, how many cups and how many invited companies."""
    kinds = ("supergroup", "forum", "basic")
    played = [Evening(chaos, kinds[number % 3]).play() for number in range(matches)]
    return asyncio.gather(
        *played,
        *gatherings(chaos, others),
        *(Evening(chaos, kinds[n % 2]).end_badly() for n in range(doomed)),
    )

"""One party's match. Its players do only what people could, from what their phones show."""

import asyncio
import json
import re

from bot.tables.options import completed
from kozel_core.games import GAMES
from tests.support.chaos.pages import PagePlayer, pages_for_some
from tests.support.players import button, cards_in, choices, marked_cards
from tests.support.regulars import NAMES
from tests.support.virtual_time import now, until

MISHAP_CHANCE = 0.03  # for each turn at a table
COMPUTERS_CHANCE = 0.5  # for each table
IMPATIENT_SECONDS = 12
_TAKEN = ("Готово.", "Это уже сделано.")
_COMPUTER = "🤖\u00a0"


class Evening:
    def __init__(self, chaos, setup):
        self.chaos, self.random, self.setup = chaos, chaos.random, setup
        self.party = self._party()
        self.people = list(self.party.players)
        self.user_ids = [player.user.id for player in self.people]
        self.pages = pages_for_some(chaos, self.people)
        self.quiet_until = {}
        self._options_to_set = [*setup.options.items(), ("tempo", "fast")]
        self._shown, self._shown_at = None, now()

    def _party(self):
        seats, kind = self.setup.seats, self.random.choice([{}, {"forum": True}, {"basic": True}])
        has_computers = self.random.random() < COMPUTERS_CHANCE
        people = self.random.randint(1, seats - 1) if has_computers else seats
        return self.chaos.club.party(NAMES[:people], **kind)

    async def play(self):
        for player in self.people:
            if self.random.random() < 0.6:
                player.say(player.private, "/start")
        try:
            await self._play()
        finally:
            for player in self.people:
                self._close_page(player)

    def screens(self):
        shown = [*self.party.messages[-3:], *(player.hand for player in self.people)]
        return [message for message in shown if message]

    async def _play(self):
        while not any(re.search("победа!|победили!", m.text) for m in self.party.messages[-5:]):
            await self.turn()
            if self._is_in_play() and self.chaos.is_time_for_a_mishap(MISHAP_CHANCE):
                mishap = self.random.choice(self.mishaps())
                self.chaos.faults[mishap.__name__.replace("_", " ")] += 1
                await mishap()
        ended = "SELECT 1 FROM matches WHERE id = ? AND ended_at"
        if not self.chaos.club.ledger.rows(ended, self.party.table_id):
            self.chaos.accounts.stuck.append(f"taken for finished: {self.setup}")

    def _is_in_play(self):
        return self.party.table and button(self.party.table, "⋯")

    def _close_page(self, player):
        if page := self.pages.pop(player, None):
            page.lose_the_link()

    async def turn(self):
        await self.chaos.think()
        table = self.party.table
        awake = [player for player in self.people if now() >= self.quiet_until.get(player, 0)]
        hands = (player.hand for player in self.people)
        shown = [table and table.content, *(hand and hand.content for hand in hands)]
        shown += [page.shown for page in self.pages.values()]
        if shown != self._shown:
            self._shown, self._shown_at = shown, now()
        if not awake:
            return
        if now() - self._shown_at > IMPATIENT_SECONDS or not (table or self.party.table_prefix):
            self._shown_at = now()
            await self._lose_patience(awake)
        elif table and "собираем стол" in table.text:
            await self._gather(table)
        else:
            await self._move(awake, table)

    async def _gather(self, lobby):
        click, host = self.chaos.click, self.people[0]
        missing = [player for player in self.people[1:] if player.name not in lobby.text]
        has_room = len(self.people) + lobby.text.count(_COMPUTER) < self.setup.seats
        if self._options_to_set:
            await self._set_options(lobby)
        elif missing:
            await asyncio.gather(*(click(player, lobby, "Сесть") for player in missing * 2))
        elif has_room or not button(lobby, "Начать"):
            await click(host, lobby, "Компьютер")
        else:
            await click(host, lobby, "Начать")

    async def _set_options(self, lobby):
        """By what each button would send, without going round the other values first."""
        while self._options_to_set:
            data = "{}option:0:{}={}".format(self.party.table_prefix, *self._options_to_set[0])
            answer = await self.chaos.press(self.people[0], lobby, {"callback_data": data})
            if not answer or answer.text not in _TAKEN:
                return
            del self._options_to_set[0]

    async def _move(self, awake, table):
        click = self.chaos.click
        await click(self.random.choice(awake), table, "Продолжить")
        for player in awake:
            if page := self.pages.get(player):
                if await page.take_a_turn(self.party.table_prefix[:-1]):
                    return
            elif not (hand := player.hand):
                await click(player, table, "Мои карты")
            elif choices(hand) or marked_cards(hand):
                if self.random.random() < 0.15:
                    await click(player, hand, self.random.choice(["Моргнуть", "Подсказка"]))
                await click(player, hand, "Козырей полно")
                await self.chaos.play_from(player, hand)
                return
            elif "вернуться в игру" in hand.text:
                await click(player, hand, "🔄")

    async def _lose_patience(self, awake):
        party, table = self.party, self.party.table
        command = "/table" if party.table_prefix else f"/kozel {self.setup.game}"
        awake[0].say(party.chat, command, party.thread)
        if self._is_in_play():
            label = self.random.choice(["Мои карты", "В личку"])
            in_chat = (player for player in awake if player not in self.pages)
            await asyncio.gather(*(self.chaos.click(player, table, label) for player in in_chat))

    def mishaps(self):
        party = self.party
        may_leave = party.players == self.people and len(self.people) > 1
        return [
            self.a_player_goes_quiet,
            self.the_table_message_is_deleted,
            self.a_hand_is_deleted,
            self.ephemeral_calls_are_lost,
            self.a_player_blocks_the_bot,
            self.a_link_is_forwarded,
            self.someone_spams,
            self.the_bot_is_muted,
            self.a_player_opens_or_closes_the_page,
            *([self.everyone_goes_quiet] if self.random.random() < 0.2 else []),
            *([self.a_player_leaves] if may_leave else []),
            *([self.the_group_becomes_a_supergroup] if party.chat.type == "group" else []),
            *([self.the_topic_is_closed] if party.thread else []),
        ]

    async def a_player_opens_or_closes_the_page(self):
        player = self.random.choice(self.people)
        if player in self.pages:
            self._close_page(player)
        else:
            self.pages[player] = PagePlayer(self.chaos, player)

    async def a_player_goes_quiet(self):
        self.quiet_until[self.random.choice(self.people)] = now() + self.random.uniform(20, 80)

    async def everyone_goes_quiet(self):
        await asyncio.sleep(135)

    async def a_player_leaves(self):
        gone = self.people.pop(self.random.randrange(len(self.people)))
        self._close_page(gone)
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
            await self.chaos.click(self.party.admin, self.party.table, "Сесть вместо")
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


class Yard(Evening):
    """Its admin makes a lobby's rules the chat's own and locks them.

    That lobby is closed, and the next must get them and keep them, though its host tries otherwise.
    """

    def __init__(self, chaos, setup):
        super().__init__(chaos, setup)
        self._to_press = ["yardkeep", "yardlock"]

    async def _gather(self, lobby):
        if self._options_to_set or not self._to_press:
            await super()._gather(lobby)
            return
        data = f"{self.party.table_prefix}{self._to_press[0]}:{self.party.chat.id}:"
        answer = await self.chaos.press(self.party.admin, lobby, {"callback_data": data})
        if answer and answer.text in _TAKEN:
            del self._to_press[0]

    async def _play(self):
        while self._to_press:
            await self.turn()
        await self._open_another_lobby()
        await self._try_to_change_a_rule()
        await super()._play()
        sql = """SELECT own.game, own.options, played.options FROM matches AS played
                 JOIN house_rules AS own ON own.id = chat_id WHERE played.id = ? AND is_locked"""
        found = self.chaos.club.ledger.rows(sql, self.party.table_id)
        kept = [completed(game, json.loads(own)) for game, *both in found for own in both]
        if kept != [completed(self.setup.game, self.setup.options | {"tempo": "fast"})] * 2:
            self.chaos.accounts.stuck.append(f"house rules were lost: {self.setup}, {found}")

    async def _open_another_lobby(self):
        party, first = self.party, self.party.table_id
        while party.table_id == first:
            is_open = self.chaos.club.ledger.rows("SELECT 1 FROM live_tables WHERE id = ?", first)
            self.people[0].say(party.chat, "/stop" if is_open else "/kozel", party.thread)
            await asyncio.sleep(IMPATIENT_SECONDS)

    async def _try_to_change_a_rule(self):
        party, answer = self.party, None
        option = self.random.choice(GAMES[self.setup.game].known_options)
        kept = completed(self.setup.game, self.setup.options)[option.name]
        other = next(value for value in option.values if value != kept)
        pressed = {"callback_data": f"{party.table_prefix}option:0:{option.name}={other}"}
        while not (answer and answer.text.startswith("Правила двора закреплены")):
            await self.chaos.think()
            answer = await self.chaos.press(self.people[0], party.table, pressed)


class Practice(Evening):
    """One person with computers, lessons and hints, in the private chat."""

    def _party(self):
        return self.chaos.club.alone()

    async def _gather(self, lobby):
        if self._options_to_set:
            await self._set_options(lobby)
        else:
            await self.chaos.click(self.people[0], lobby, "Начать")

    def _is_in_play(self):
        return self.people[0].hand

    def mishaps(self):
        return [
            self.a_player_goes_quiet,
            self.a_hand_is_deleted,
            self.a_player_opens_or_closes_the_page,
        ]


class Doomed(Evening):
    """Its topic or its bot goes, which leaves no match to finish: the table must close."""

    async def _play(self):
        party = self.party
        while not (self._is_in_play() and cards_in(party.table.text)):
            await self.turn()
        if party.thread:
            self.chaos.faults["the topic is deleted"] += 1
            party.admin.delete_topic(party.chat, party.thread)
        else:
            self.chaos.faults["the bot is removed"] += 1
            party.admin.set_bot_status(party.chat, "kicked")
        reason = "SELECT end_reason FROM matches WHERE chat_id = ?"
        await until(
            lambda: self.chaos.club.ledger.rows(reason, party.chat.id) != [(None,)], 10**6, 1
        )

"""Plays deals under the real limits and measures what players would feel."""

import asyncio
import re
from dataclasses import dataclass

from tests.support.players import cards_in, marked_cards, taps_to_play
from tests.support.virtual_time import now, until

_DEALS = "SELECT number, record, result FROM deals WHERE match_id = ?"


def position(text, tricks_of):
    """How far into the match a table message is: (deal, cards played)."""
    number = re.search(r"[Рр]аздача (\d+)", text)
    deal = int(number[1]) if number else 1
    if "итог" in text:
        return deal, 99
    cards = cards_in(text.split("\n\n")[1])
    if trick := re.search(r"Взятка (\d)", text):
        return deal, 4 * (int(trick[1]) - 1) + len(cards)
    return deal, 4 * next(n for n, own in enumerate(tricks_of(deal), 1) if {*own} == {*cards})


class Lag:
    """The longest time for which the group has not been shown a state that the game was in."""

    def __init__(self, club, party):
        self.worst = 0
        self._club, self._party, self._table = club, party, party.table_id
        self._behind_since = {}
        self._task = asyncio.create_task(self._watch())

    async def _watch(self):
        while True:
            await asyncio.sleep(0.05)
            texts = [
                m.text
                for m in self._party.messages
                if re.search("Взятка . из|взятка:\n|итог", m.text)
            ]
            shown = dict(position(text, self._tricks_of) for text in texts)
            for number, record, result in self._club.ledger.rows(_DEALS, self._table):
                self._behind_since.setdefault(
                    (number, 99 if result else record.count("play")), now()
                )
            for (number, cards), since in self._behind_since.items():
                # Where tables share a chat, one message goes on from deal to deal.
                is_replaced = number not in shown and number < max(shown, default=0)
                if shown.get(number, -1) < cards and not is_replaced:
                    self.worst = max(self.worst, now() - since)

    def _tricks_of(self, deal):
        tricks = self._club.ledger.match(self._table, deal).deal.tricks
        return [[*map(str, trick.cards)] for trick in tricks]

    async def stop(self):
        await asyncio.sleep(10)
        self._task.cancel()
        return self.worst


@dataclass
class Pace:
    seconds: float
    decisions: int
    pauses: int  # before a new deal or an automatic move


async def play_deals(club, party, deals, think_seconds):
    """Each player answers so long after they can see their turn, marking cards meanwhile."""

    def played():
        return sum(bool(result) for *_, result in club.ledger.rows(_DEALS, table))

    def finished():
        return played() >= deals or club.ledger.match(table).verdict

    def is_to_decide(hand):
        return not marked_cards(hand) and not club.ledger.match(table).forced_move

    def note_change(call):
        if call.message:
            for event in changed.values():
                event.set()

    async def take_part(player):
        nonlocal decisions
        answered = None
        while True:
            hand = player.hand
            if hand and player.choices and hand.content != answered and is_to_decide(hand):
                answered, (*marks, last) = hand.content, taps_to_play(hand, club.random)
                for mark in marks:
                    await asyncio.sleep(think_seconds / (len(marks) + 1))
                    player.tap(hand, mark["callback_data"])
                await asyncio.sleep(think_seconds / (len(marks) + 1))
                await player.press(hand, last)
                decisions += 1
            else:
                changed[player].clear()
                await changed[player].wait()

    changed = {player: asyncio.Event() for player in party.players}
    club.telegram.watchers.append(note_change)
    decisions, started, table = 0, now(), party.table_id
    playing = [asyncio.create_task(take_part(player)) for player in party.players]
    await until(finished, 3000, step=0.2)
    seconds = now() - started
    await asyncio.sleep(club.switches.round_trip)
    for task in playing:
        task.cancel()
    actions = sum(len(record.splitlines()[3:]) for record in club.ledger.records(table))
    return Pace(seconds, decisions, actions - decisions + played() - 1), played()


async def play_side_by_side(club, tables, deals, think_seconds):
    """In one chat, with hands in private. Gives each table's pace, deals played and worst lag."""
    first = club.party()
    parties = [club.next_table(first, number) for number in range(1, tables + 1)]
    for party in parties:
        await party.start()
    # Nobody moves until all have begun, so that they share the allowance throughout.
    lags = [Lag(club, party) for party in parties]
    paces = await asyncio.gather(*(play_deals(club, p, deals, think_seconds) for p in parties))
    worst = await asyncio.gather(*(lag.stop() for lag in lags))
    return [(*pace, lag) for pace, lag in zip(paces, worst, strict=True)]

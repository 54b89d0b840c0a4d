"""Plays deals under the real limits and measures what players would feel."""

import asyncio
import re
from dataclasses import dataclass

from tests.support.players import cards_in
from tests.support.virtual_time import now, until


def position(text):
    """How far into the match a table message is: (deal, cards played)."""
    number = re.search(r"[Рр]аздача (\d+)", text)
    deal = int(number[1]) if number else 1
    if "итог" in text:
        return deal, 99
    trick = int(re.search(r"взятка (\d)", text)[1])
    return deal, 4 * (trick - 1) + len(cards_in(text.split("\n\n")[1])) % 4


class Lag:
    """The longest time for which the group has not been shown a state that the game was in."""

    def __init__(self, club, party):
        self.worst = 0
        self._club, self._party = club, party
        self._behind_since = {}
        self._task = asyncio.create_task(self._watch())

    async def _watch(self):
        while True:
            await asyncio.sleep(0.05)
            texts = [m.text for m in self._party.messages if re.search("взятка . из|итог", m.text)]
            shown = dict(map(position, texts))
            for number, record, result in self._club.ledger.rows(
                "SELECT number, record, result FROM deals"
            ):
                self._behind_since.setdefault(
                    (number, 99 if result else record.count("play")), now()
                )
            for (number, cards), since in self._behind_since.items():
                if shown.get(number, -1) < cards:
                    self.worst = max(self.worst, now() - since)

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
    """Each player answers so long after they can see their turn. The last trick plays itself."""

    def finished():
        return club.ledger.rows("SELECT count(result) FROM deals")[0][0] >= deals or party.is_over

    def is_last_trick(hand):
        return "взятка 6 из 6" in hand.text

    def note_change(call):
        if call.message:
            for event in changed.values():
                event.set()

    async def take_part(player):
        nonlocal decisions
        answered = None
        while True:
            hand = player.hand
            if hand and player.choices and hand.content != answered and not is_last_trick(hand):
                answered, choice = hand.content, club.random.choice(player.choices)
                await asyncio.sleep(think_seconds)
                await player.press(hand, choice)
                decisions += 1
            else:
                changed[player].clear()
                await changed[player].wait()

    changed = {player: asyncio.Event() for player in party.players}
    club.telegram.watchers.append(note_change)
    decisions, started = 0, now()
    playing = [asyncio.create_task(take_part(player)) for player in party.players]
    await until(finished, 3000, step=0.2)
    seconds = now() - started
    await asyncio.sleep(club.switches.round_trip)
    for task in playing:
        task.cancel()
    played = club.ledger.rows("SELECT count(result) FROM deals")[0][0]
    return Pace(seconds, decisions, len(club.ledger.actions()) - decisions + played - 1), played

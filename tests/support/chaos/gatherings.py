"""Queues, cups, invitations, evenings and strangers for the chaos test.

People go by what their phones show."""

import asyncio
import re
from itertools import combinations

from bot.features.cups.entry import side_size
from bot.tables.options import completed
from tests.support.chaos.pages import pages_for_some
from tests.support.chaos.setups import games_for_four_at_most
from tests.support.evenings import WON
from tests.support.players import button, cards_in, words
from tests.support.regulars import LINK, Friends
from tests.support.virtual_time import now

IMPATIENT_SECONDS = 20
SECONDS_IN_THE_CHAT = 60  # after leaving the page
MISHAP_CHANCE = 0.01  # for each turn


class Gathering:
    """Until it is over, `arrange` is asked again and again what there is to do but play."""

    size, has_group = 0, True

    def __init__(self, chaos, setup):
        self.chaos, self.random = chaos, chaos.random
        self.game = self._game(setup.game)
        self.friends = Friends(chaos.club, self.size, group=self.has_group)
        self.people = list(self.friends)
        self.user_ids = [person.user.id for person in self.friends]
        self._pages = pages_for_some(chaos, self.people)
        self._quiet_until, self._in_chat_until = {}, {}
        self._shown, self._shown_at = None, now()

    def _game(self, drawn):
        """One that four people fill."""
        fitting = games_for_four_at_most()
        return drawn if drawn in fitting else self.random.choice(fitting)

    def screens(self):
        return [
            *(self.friends.messages[-3:] if self.has_group else ()),
            *(message for person in self.people for message in person.in_private()[-1:]),
        ]

    async def play(self):
        # They play only private hands, so even the latecomer starts the bot.
        for person in self.friends if self.has_group else ():
            person.say(person.private, "/start")
        try:
            while not self.is_over():
                await self._turn()
        finally:
            for page in self._pages.values():
                page.lose_the_link()

    async def _turn(self):
        await self.chaos.think()
        awake = [person for person in self.people if self.is_awake(person)]
        await asyncio.gather(*map(self._take_part, awake))
        impatient = self._is_impatient(awake)
        for person, page in self._pages.items():
            if page.page and (impatient or person not in self.people):
                self._go_back_to_the_chat(person)
        await self.arrange(impatient=impatient)
        if self.people and self.chaos.is_time_for_a_mishap(MISHAP_CHANCE):
            mishap = self.random.choice([self.a_player_goes_quiet, self.a_hand_is_deleted])
            self.chaos.faults[mishap.__name__.replace("_", " ")] += 1
            mishap(self.random.choice(self.people))

    async def _take_part(self, person):
        """Someone who likes the page opens it from a hand, and stays while things go on there."""
        if (page := self._pages.get(person)) and page.is_at_home:
            self._go_back_to_the_chat(person)
        may_open = now() >= self._in_chat_until.get(person, 0)
        if page and (page.page or (may_open and person.hand)):
            has_acted = await page.take_a_turn()
            self.chaos.faults[f"turns on the page: {type(self).__name__}"] += has_acted
        elif step := person.move() or person.call():
            await self._press(person, *step)

    def _go_back_to_the_chat(self, person):
        self._pages[person].lose_the_link()
        self._in_chat_until[person] = now() + SECONDS_IN_THE_CHAT

    def is_awake(self, person):
        return now() >= self._quiet_until.get(person, 0)

    def is_over(self):
        raise NotImplementedError

    async def arrange(self, *, impatient):
        raise NotImplementedError

    def matches_ended(self):
        ids = self.user_ids
        sql = f"""SELECT count(DISTINCT id) FROM matches JOIN match_players ON match_id = id
                  WHERE ended_at AND player_id IN ({", ".join("?" * len(ids))})"""
        return self.chaos.club.ledger.rows(sql, *ids)[0][0]

    async def click(self, person, label, about=""):
        if message := person.newest(label, about):
            await self._press(person, message, button(message, label))

    def a_player_goes_quiet(self, person):
        self._quiet_until[person] = now() + self.random.uniform(20, 80)

    def a_hand_is_deleted(self, person):
        if person.hand:
            person.private.messages.remove(person.hand)

    async def _press(self, person, message, pressed):
        if button(message, "Ходить") and cards_in(pressed["text"]):
            await self.chaos.play_from(person, message)
        else:
            await self.chaos.press_clumsily(person, message, pressed)

    def _is_impatient(self, awake):
        shown = [[m.content for m in person.in_private()[-2:]] for person in self.people]
        shown += [page.shown for page in self._pages.values() if page.page]
        if shown != self._shown:
            self._shown, self._shown_at = shown, now()
        if now() - self._shown_at < IMPATIENT_SECONDS:
            return False
        self._shown_at = now()
        for person in awake:
            if len(person.in_private()) > 1 or not self.has_group:
                person.say(person.private, "/table")
        return True

    async def _start_when_full(self, person, lobby):
        if "30 секунд" not in lobby.text:
            await self.click(person, "На ход" if button(lobby, "На ход") else "Настройки")
        else:
            await self.click(person, "Начать")


class Queue(Gathering):
    """Six people at one table, for two matches."""

    size = 6

    def is_over(self):
        return self.matches_ended() >= 2

    async def arrange(self, *, impatient):
        friends = self.friends
        if lobby := friends.said("собираем стол"):
            seated = [person for person in friends if person.name in lobby.text]
            if len(seated) < 4:
                await self.click(next(p for p in friends if p not in seated), "Сесть", "собираем")
            else:
                await self._start_when_full(seated[0], lobby)
        elif not (table := friends.said("🐐 Стол")):
            if impatient:
                friends[0].say(friends.chat, f"/kozel {self.game}")
        elif button(table, "Я следующий") or button(table, "Реванш"):
            for person in friends:
                if person.name not in table.text or (impatient and "побед" in table.text):
                    await self.click(person, "Я следующий" if button(table, "Я сл") else "Реванш")


class Cup(Gathering):
    """With matches of one deal. One person leaves the chat on the way."""

    def __init__(self, chaos, setup):
        self.size = chaos.random.randint(5, 10)
        super().__init__(chaos, setup)

    def _game(self, drawn):
        return drawn if side_size(drawn, completed(drawn, {})) else super()._game(drawn)

    def is_over(self):
        return self.friends.said("🏆 Победитель") or self.friends.said("Кубок окончен")

    async def arrange(self, *, impatient):
        friends, host = self.friends, self.friends[0]
        if entry := friends.said("Кубок", "набор"):
            missing = [person for person in friends if person.name not in entry.text]
            await asyncio.gather(*(self.click(person, "Участвую") for person in missing))
            if not missing:
                is_short = "1 раздача" in entry.text or not button(entry, "Партия")
                is_quick = "30 секунд" in entry.text
                await self.click(
                    host, "Партия" if not is_short else "Начать" if is_quick else "На ход"
                )
        elif not friends.said("Кубок"):
            if impatient:
                host.say(friends.chat, f"/cup {self.game}")
        elif len(self.people) == self.size and self.people[-1].hand:
            self.chaos.faults["a player leaves a cup"] += 1
            self.people.pop().leave(friends.chat)


class Invited(Gathering):
    """Four play a match and a rematch by a link. A fifth comes late, and must get no hand."""

    size, has_group = 5, False

    def __init__(self, chaos, setup):
        super().__init__(chaos, setup)
        self._link, self._latecomer = None, self.people.pop()

    def is_over(self):
        assert not self._latecomer.hand
        return self.matches_ended() >= 2

    async def arrange(self, *, impatient):
        host, *guests = self.people
        # A kill may leave a second copy of a lobby or a hand, and people go by the newest.
        shown = filter(None, (host.newest("", "собираем стол"), host.hand, host.newest("Реванш")))
        newest = max(shown, key=host.in_private().index, default=None)
        if newest and "собираем стол" in newest.text:
            self._link = (LINK.search(newest.text) or [self._link])[0]
            if missing := [guest for guest in guests if guest.name not in words(newest)]:
                await missing[0].follow(self._link)
            else:
                await self._start_when_full(host, newest)
        elif not self._link:
            if impatient:
                host.say(host.private, f"/invite {self.game}")
        elif newest and newest is host.hand:
            if self.random.random() < 0.02:
                await self._latecomer.follow(self._link)
        else:
            for person in self.people:
                if not any(
                    re.search("Ещё ждём: (?!.*Вы)", m.text) for m in person.in_private()[-3:]
                ):
                    await self.click(person, "Реванш")


class Planned(Gathering):
    """A weekly evening's first week, with a latecomer and a leaver, in a group or by a link.

    The latecomer may have said that they would come, and then the call's time runs out.
    """

    def __init__(self, chaos, setup):
        self.size, self.has_group = chaos.random.randint(5, 7), chaos.random.random() < 0.7
        super().__init__(chaos, setup)
        self._latecomer, self._link = self.people.pop(), None
        self._promising = list(self.friends if self.random.random() < 0.5 else self.people)

    def is_over(self):
        seen = self.friends[0].in_group() if self.has_group else self.friends[0].in_private()
        return any(WON in message.text for message in seen)

    async def arrange(self, *, impatient):
        host = self.friends[0]
        seen = host.in_group() if self.has_group else host.in_private()
        if not any(re.search("[Вв]ечер |Пора за стол|Все со всеми", m.text) for m in seen):
            if impatient:
                command = f"/evening {self.game} каждую неделю через 3 минуты"
                host.say(self.friends.chat or host.private, command)
            return
        for person in self.friends if not self.has_group else ():
            links = (found[0] for m in seen if (found := LINK.search(m.text)))
            if not person.in_private() and (link := next(links, None)):
                await person.follow(link)
        for person in self._promising if self._latecomer else ():
            if (asked := person.newest("Буду")) and person.name not in asked.text:
                await self.click(person, "Буду")
        if not self.matches_ended():
            if impatient:  # A private call may have been deleted, or may never have been possible.
                for person in self.people:
                    await self.click(person, "Сесть", "Пора за стол")
        elif self._latecomer:
            self.chaos.faults["a latecomer and a leaver"] += 1
            leaver, self.people[-1], self._latecomer = self.people[-1], self._latecomer, None
            leaver.say(leaver.private, "/leave")
        elif impatient or self.random.random() < 0.05:
            await self.click(self.random.choice(self.people), "Сесть", "Все со всеми")
        if self.matches_ended() >= 4:
            await self.click(host, "после этого круга")


class Strangers(Gathering):
    """Five come one by one, and stay on until two matches have ended.

    One walks out, and one may be too slow to say that they stay.
    """

    size, has_group = 5, False

    def __init__(self, chaos, setup):
        super().__init__(chaos, setup)
        self._coming, self.people = self.people, []
        self._has_walked_out = self._has_dithered = False

    def is_over(self):
        sql = "SELECT count(DISTINCT match_id) FROM (SELECT match_id, player_id FROM match_players"
        sql += " UNION SELECT match_id, player_id FROM stand_ins) JOIN matches ON id = match_id"
        sql += " WHERE ended_at AND player_id IN (SELECT value FROM json_each(?))"
        return self.chaos.club.ledger.rows(sql, str(self.user_ids))[0][0] >= 2

    async def arrange(self, *, impatient):
        if self._coming and (impatient or self.random.random() < 0.3):
            self.people.append(person := self._coming.pop())
            person.say(person.private, f"/play {self.game}")
        elif not self._coming and not self._has_walked_out and self.people[0].hand:
            self.chaos.faults["a stranger walks out"] += 1
            self._has_walked_out = True
            self.people[0].say(self.people[0].private, "/leave")
        asked = [person for person in self.people if not person.hand and person.newest("Реванш")]
        if len(asked) > 1 and not self._has_dithered:
            self._has_dithered, self._quiet_until[asked[0]] = True, now() + 60
        for person in filter(self.is_awake, self.people):
            if person in asked:
                await self.click(person, "Реванш")
            elif not person.hand and (impatient or self.random.random() < 0.05):
                person.say(person.private, f"/play {self.game}")


class Daily(Gathering):
    """Three play the deal of the day. Each has one attempt, and the computers answer all alike."""

    size, has_group = 3, False

    def is_over(self):
        if not self.chaos.club.settings["computer_workers"]:  # Then there is no such deal.
            return True
        attempts = self._attempts()
        if len({person for person, *_ in attempts}) < self.size:
            return False
        for (_, day, one), (_, other_day, other) in combinations(attempts, 2):
            differing = (
                a for a, b in zip(one.splitlines(), other.splitlines(), strict=False) if a != b
            )
            if day == other_day and not next(differing, "0 ").startswith("0 "):
                self.chaos.accounts.stuck.append(
                    f"one deal of the day went two ways:\n{one}\n{other}"
                )
        return True

    async def arrange(self, *, impatient):
        done = {person for person, *_ in self._attempts()}
        for person in self.people:
            is_due = impatient or (not person.hand and self.random.random() < 0.1)
            if is_due and person.user.id not in done:
                person.say(person.private, "/daily")

    def _attempts(self):
        sql = """SELECT player_id, day, record FROM daily_attempts JOIN deals USING (match_id)
                 WHERE gain NOT NULL AND player_id IN (SELECT value FROM json_each(?))"""
        return self.chaos.club.ledger.rows(sql, str(self.user_ids))

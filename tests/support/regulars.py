"""People who belong to no one table: they answer whatever their phones ask of them."""

import asyncio
import re

from bot.sandbox.phone import Phone
from bot.telegram.handlers.double_taps import DOUBLE_TAP_SECONDS
from tests.support.players import (
    button,
    choices,
    is_taken_for_a_double_tap,
    marked_cards,
    unfold,
    words,
)
from tests.support.virtual_time import now, until

NAMES = ("Аня", "Борис", "Вера", "Гена", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя", "Лёша")
LINK = re.compile(r"https://t\.me/\w+\?start=([\w-]+)")
WITHIN_REACH = 10  # messages


class Regular(Phone):
    def __init__(self, friends, user):
        super().__init__(friends.club.telegram, user)
        self.friends, self.name = friends, user.first_name

    def in_private(self):
        return [m for m in self.sees(self.private) if m.sender is self.telegram.bot]

    def in_group(self):
        seen = self.sees(self.friends.chat) if self.friends.chat else []
        return [m for m in seen if m.sender is self.telegram.bot]

    def newest(self, label, about=""):
        """The message with that button, and with these words."""
        seen = sorted([*self.in_private(), *self.in_group()], key=lambda message: -message.sent_at)
        return next((m for m in seen if button(m, label) and about in words(m)), None)

    @property
    def hand(self):
        return next((m for m in reversed(self.in_private()) if button(m, "🔄")), None)

    @property
    def last_heard(self):
        return "".join(map(words, self.in_private()[-1:]))

    async def type(self, text):
        self.say(self.friends.chat, text)
        await self.friends.club.settle()

    async def type_privately(self, text):
        self.say(self.private, text)
        await self.friends.club.settle()

    async def follow(self, link):
        await self.type_privately(f"/start {LINK.fullmatch(link)[1]}")

    async def click(self, label, about=""):
        if not self.newest(label, about):
            await unfold(self, self.newest("", about or "собираем стол"), label)
        message = await until(lambda: self.newest(label, about), 120)
        pressed = button(message, label)
        answer = await self.press(message, pressed)
        if is_taken_for_a_double_tap(answer):  # a script taps faster than any person
            await asyncio.sleep(DOUBLE_TAP_SECONDS)
            answer = await self.press(message, pressed)
        await self.friends.club.settle()
        return answer

    def move(self):
        """The message and the button that take their turn a step further."""
        for message in reversed(self.in_private()[-WITHIN_REACH:]):
            if not button(message, "🔄"):
                continue
            if "вернуться в игру" in message.text or button(message, "Продолжить"):
                return message, button(message, "🔄")
            ready = (go := button(message, "Ходить")) and go.get("style") == "primary"
            if pressed := button(message, "Пас") or (ready and go):
                return message, pressed
            if moves := choices(message):
                return message, self.friends.club.random.choice(moves)
            if marked := marked_cards(message):
                return message, marked[0]
        return None

    def call(self):
        """The same for a call to a table."""
        private = (m for m in self.in_private()[-WITHIN_REACH:] if m.text.startswith("🔔"))
        to_queue = re.compile(rf"\n[^\n]*\b{self.name}\b[^\n]*ваша очередь")
        public = (m for m in self.in_group()[-WITHIN_REACH:] if to_queue.search(words(m)))
        newest_first = sorted([*private, *public], key=lambda message: -message.sent_at)
        return next(((m, sit) for m in newest_first if (sit := button(m, "Сесть"))), None)


class Friends:
    """With a group or without. The first of them is its admin."""

    def __init__(self, club, count, *, group=True, names=NAMES, **user):
        self.club = club
        named = (names[n % len(names)] + "ъ" * (n // len(names)) for n in range(count))
        self.people = [Regular(self, club.telegram.add_user(name, **user)) for name in named]
        self.chat = None
        if group:
            self.chat = club.telegram.add_group("Клуб", [person.user for person in self.people])
            self.people[0].set_bot_status(self.chat, "member")

    def __iter__(self):
        return iter(self.people)

    def __getitem__(self, which):
        return self.people[which]

    async def greet_the_bot(self):
        for person in self.people:
            person.say(person.private, "/start")
        await until(lambda: all(person.in_private() for person in self.people), 120)
        return self

    @property
    def messages(self):
        """What the bot has said to the whole group."""
        bot = self.club.telegram.bot
        return [m for m in self.chat.messages if m.sender is bot and not m.only_for]

    def said(self, *parts):
        """The newest message in the group that has all these words."""
        found = (m for m in reversed(self.messages) if all(part in words(m) for part in parts))
        return next(found, None)

    async def fill_a_table(self, people, number, *options):
        first, lobby = people[0], f"Стол {number} · "
        await first.type("/kozel")
        for person in people[1:]:
            await person.click("Сесть", lobby)
        for label in ("Настройки", *options) if options else ():
            await first.click(label, lobby)
        await first.click("Начать", lobby)
        await until(lambda: all(person.hand for person in people), 120)

    async def invite(self, command="/invite"):
        """By the first of them. Returns the link."""
        await self[0].type_privately(command)
        return (await until(lambda: LINK.search(self[0].last_heard)))[0]

    async def play_until(self, condition, among=None, *, calls=True, think=1, patience=7200):
        """Each answers their own turns and calls, so that tables go on side by side."""

        async def take_part(person):
            while True:
                await asyncio.sleep(think)
                if not condition() and (due := person.move() or (calls and person.call())):
                    tap = person.tap(due[0], due[1]["callback_data"])
                    await asyncio.wait([tap.answer], timeout=5)  # the bot may be dead

        playing = [asyncio.create_task(take_part(person)) for person in among or self.people]
        started = now()
        try:
            while not (found := condition()):
                assert now() - started < patience, f"not within {patience} s"
                await asyncio.wait(playing, timeout=think / 2, return_when="FIRST_EXCEPTION")
                for task in playing:
                    assert not task.done(), task.exception()
            return found
        finally:
            for task in playing:
                task.cancel()

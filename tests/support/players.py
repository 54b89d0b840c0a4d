"""People who know only what their phones show, and press buttons by their labels."""

import asyncio
import re

from bot.sandbox.phone import Phone
from bot.telegram.handlers.double_taps import DOUBLE_TAP_SECONDS
from tests.support.buttons import ButtonData
from tests.support.virtual_time import until

CARD = re.compile(r"(10|[3-9ВДКТ])([♠♥♦♣])\ufe0f?")
MOVE_MADE = ("Ходит ", "Ваш ход", "Взятка ваша", "Принято")  # how its toast, if it has one, begins
_TABLE = re.compile(r"🐐 [\w ,/-]+ ·")
_PRACTICE = re.compile(r"🐐 (?!Стол|Table)[\w -]+ ·")
_AT_A_NAMED_TABLE = re.compile(r"\n[^\n]*(Стол|Table|[Фф]инал|[Ff]inal|Круг|Round|«|“)[^\n]*$")
# The buttons by which a person comes to those that a lobby keeps folded away.
_FOLDS = {
    "👥 Места": "К красным|К синим|Пересесть|Встать|Освободить( место)?$|Сменить ссылку|Скопировать"
    "|Убрать|Включить уроки|📖 Правила",
    "Сдача ▸": "Первая раздача|Обмен козыря|Без дам|Пересдача",
    "Ходы ▸": "Моргания|Жульничать|Заход с козыря|Взятка|С козыря",
    "Счёт ▸": "Спас|Яйца|Без взяток|Все взятки|За проигрыш|Девятки|При 60",
}
_RANKS = {"10": "T", "В": "J", "Д": "Q", "К": "K", "Т": "A"}
_SUITS = {"♠": "s", "♥": "h", "♦": "d", "♣": "c"}
_OFFER_ANSWERS = ("Пас", "Пересдать", "Отдать козырь", "Дать снять", "Сдать не снимая")


def cards_in(text):
    """In the core's notation."""
    return [_RANKS.get(rank, rank) + _SUITS[suit] for rank, suit in CARD.findall(text)]


def is_taken_for_a_double_tap(answer):
    return bool(re.search("двойное нажатие|double tap", answer.text))


def words(message):
    """Its text as it is read, where a no-break space is a space like any other."""
    return message.text.replace("\u00a0", " ")


def labels(message):
    return [button["text"] for button in message.buttons]


def button(message, label):
    """By a part of its label, or by a card in the core's notation."""
    found = [b for b in message.buttons if label in b["text"] or [label] == cards_in(b["text"])]
    return found[0] if found else None


def _is_of_practice(message):
    is_a_hand = button(message, "🔄") and not _AT_A_NAMED_TABLE.search(message.text)
    return is_a_hand or _PRACTICE.match(message.text)


def choices(hand):
    """The buttons that the hand offers as moves."""
    return [
        b
        for b in hand.buttons
        if b["text"] in _OFFER_ANSWERS
        or b["text"].startswith("Выложить")
        or (b.get("style") == "success" and CARD.fullmatch(b["text"]))
    ]


def claim_button(hand):
    """The one that begins a claim, or the one that confirms it."""
    return next((b for b in hand.buttons if b.get("callback_data", "").endswith(" claim")), None)


def marked_cards(hand):
    return [b for b in hand.buttons if "✅" in b["text"] and cards_in(b["text"])]


def taps_to_play(hand, random):
    """Any of its choices. Where cards are marked first: as many as it asks for, or one suit."""
    go = button(hand, "Ходить")
    if marked := marked_cards(hand):
        return [go] if go.get("style") == "primary" else marked
    if not choices(hand):
        return []
    pressed = random.choice(choices(hand))
    if not go or not CARD.fullmatch(pressed["text"]):
        return [pressed]
    cards = [b for b in choices(hand) if CARD.fullmatch(b["text"])]
    if wanted := re.search(r"отметьте (\d)", hand.text):
        return [*random.sample(cards, min(int(wanted[1]), len(cards))), go]
    suit = cards_in(pressed["text"])[0][1]
    return [*(b for b in cards if cards_in(b["text"])[0][1] == suit), go]


async def unfold(phone, lobby, label):
    """Open the part of a lobby that has this button, if it is one of those folded away."""

    async def press(name):
        await until(lambda: button(lobby, name), 90)
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await phone.press(lobby, button(lobby, name))

    if lobby and (way := next((way for way, own in _FOLDS.items() if re.match(own, label)), None)):
        if button(lobby, leaving := "Свернуть" if "Места" in way else "Назад"):
            await press(leaving)
        await press(way)
        await until(lambda: button(lobby, label), 90)


async def tap_withheld(phone, message, code, number=0, text=""):
    """Check that the message has no such button, and send it as an older copy would."""
    offered = [
        ButtonData.unpack(b["callback_data"]) for b in message.buttons if "callback_data" in b
    ]
    data = ButtonData(offered[0].table_id, code, number, text)
    assert data not in offered
    await asyncio.sleep(DOUBLE_TAP_SECONDS)
    return await asyncio.wait_for(phone.tap(message, data.pack()).answer, 15)


class Player(Phone):
    """A phone at one table. The same user at another table is another `Player`."""

    def __init__(self, party, user):
        super().__init__(party.telegram, user)
        self.party = party
        self.name = user.first_name

    def in_group(self):
        return [m for m in self.sees(self.party.chat) if m.thread == self.party.thread]

    def in_private(self):
        return self.sees(self.private)

    def _at_this_table(self, messages):
        prefix = self.party.table_prefix
        keyboards = ((m, m.content.keyboard) for m in messages)
        return [
            m
            for m, rows in keyboards
            if rows and rows[0][0].get("callback_data", "").startswith(prefix)
        ]

    @property
    def hand(self):
        """The newest hand on this phone."""
        seen = self._at_this_table(self.in_private()[-8:] + self.in_group())
        return max((m for m in seen if button(m, "🔄")), key=lambda m: m.sent_at, default=None)

    @property
    def cards(self):
        return cards_in(" ".join(labels(self.hand)))

    @property
    def choices(self):
        return choices(self.hand) if self.hand else []

    async def type(self, text, **how):
        self.say(self.party.chat, text, self.party.thread, **how)
        await self.party.settle()

    async def type_privately(self, text):
        self.say(self.private, text)
        await self.party.settle()

    async def click(self, label, message=None):
        """Press the button on the given message, or on the newest one that has it."""

        def newest():
            seen = reversed(self._at_this_table(self.in_private() + self.in_group()))
            return next((m for m in seen if button(m, label)), None)

        if not (button(message, label) if message else newest()):
            await unfold(self, message or self.party.table, label)
        message = message or await until(newest)
        pressed = button(message, label)
        answer = await self.press(message, pressed)
        if is_taken_for_a_double_tap(answer):  # a script taps faster than any person
            await asyncio.sleep(DOUBLE_TAP_SECONDS)
            answer = await self.press(message, pressed)
        await self.party.settle()
        return answer

    async def click_in_private(self, label):
        """Press a button that belongs to no table, on the newest message that has it."""
        found = await until(
            lambda: next((m for m in self.in_private()[::-1] if button(m, label)), 0)
        )
        return await self.click(label, found)

    async def tap_withheld(self, code, number=0, text="", message=None):
        return await tap_withheld(self, message or self.party.table, code, number, text)

    async def forge(self, data, message=None):
        tap = self.tap(message or self.party.table, data)
        return await asyncio.wait_for(tap.answer, 15)


class Party:
    """Four players and an onlooker in one chat or topic. The onlooker is the chat's admin."""

    def __init__(self, club, chat, thread, users):
        self.club, self.telegram, self.random = club, club.telegram, club.random
        self.chat, self.thread = chat, thread
        self.admin, *self.players = [Player(self, user) for user in users]
        self.number = None  # of its table, where the chat has several
        self._prefix = ""

    async def settle(self):
        await self.club.settle()

    @property
    def messages(self):
        """What the bot has said here to everyone."""
        return list(self._said_among(self.chat.messages))

    def _said_among(self, messages):
        return (
            m
            for m in messages
            if m.thread == self.thread and m.sender is self.telegram.bot and not m.only_for
            if not self.number or f"Стол {self.number}" in m.text
        )

    @property
    def table(self):
        """The newest lobby, table message or summary; in practice, that or the hand."""
        is_its = _is_of_practice if self.chat.type == "private" else lambda m: _TABLE.match(m.text)
        return next(filter(is_its, self._said_among(reversed(self.chat.messages))), None)

    @property
    def table_prefix(self):
        """How this table's buttons begin: it tells its hands from those of other tables."""
        if (table := self.table) and table.buttons:
            self._prefix = table.buttons[0]["callback_data"].partition(":")[0] + ":"
        return self._prefix

    @property
    def table_id(self):
        return int(self.table_prefix[:-1], 16)

    @property
    def is_over(self):
        return self.table is not None and bool(re.search("победа|победили", self.table.text))

    async def gather(self, options=(), game=""):
        await self.players[0].type(f"/kozel {game}".strip())
        await until(lambda: self.table and button(self.table, "Сесть"), 90)
        for player in self.players[1:]:
            await player.click("Сесть")
        if options:
            await self.players[0].click("Настройки")
        for option in options:
            await self.players[0].click(option)
            if button(self.table, "Назад"):
                await self.players[0].click("Назад")

    async def start(self, hands="private", options=(), game=""):
        if hands == "private":
            for player in self.players:
                if player.private.bot_status != "member":
                    await player.type_privately("/start")
        await self.gather(options, game)
        await self.players[0].click("Начать")
        if hands == "group":
            for player in self.players:
                await player.click("Мои карты")
        if hands:
            await until(lambda: self.is_over or all(player.hand for player in self.players), 90)
        return self

    async def start_alone(self, command="/kozel"):
        await self.players[0].type(command)
        await self.players[0].click("Начать")
        await until(lambda: self.players[0].hand)
        return self

    async def on_turn(self, among=None):
        """Whoever can see that it is their move, or None once the match is over."""

        def look():
            return next((p for p in among or self.players if p.choices), self.is_over)

        found = await until(look, 300)
        return None if found is True else found

    async def move(self, card=None, among=None):
        """One decision, by whoever is on turn. Returns that player."""
        if player := await self.on_turn(among):
            hand = player.hand
            label = card or self.random.choice(player.choices)["text"]
            if button(hand, "Ходить") and (card or cards_in(label)):
                await self._select(player, card)
                label = "Ходить"
            shown = hand.content
            await player.click(label, hand)
            await until(lambda: hand.content != shown or player.hand is not hand, 90)
        return player

    async def _select(self, player, cards):
        """The given cards; or as many as the hand asks for, or some of one suit to lead."""
        held, hand = cards_in(" ".join(b["text"] for b in player.choices)), player.hand
        if wanted := re.search(r"отметьте (\d)", hand.text):
            chosen = self.random.sample(held, int(wanted[1]))
        else:
            suit = self.random.choice(held)[1]
            chosen = held if button(hand, "Выложить") else [c for c in held if c[1] == suit]
        for card in cards.split("+") if cards else chosen:
            await player.click(card, hand)
        await until(lambda: "✅" in button(hand, card)["text"], 90)

    async def play(self, cards):
        for card in cards.split():
            await self.move(card)

    async def play_until(self, condition, among=None):
        while not condition():
            assert await self.move(among=among) or condition(), "the match ended first"

    async def play_out(self, among=None):
        await self.play_until(lambda: self.is_over, among)

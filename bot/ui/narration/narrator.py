"""The words that all accounts of one table share: names, sides, cards and tricks."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.platform.ids import FORGOTTEN
from bot.tables.people import Person
from bot.tables.projection import SeenSeat, TableView
from bot.ui.narration import names
from bot.ui.narration.fit import NO_BREAK, fits, unbroken
from bot.ui.wording.texts import Texts
from kozel_core import Card, Ending, View
from kozel_core.model.results import RecordKind
from kozel_core.model.tricks import Play, Trick


@lru_cache(maxsize=256)
def card_text(texts: Texts, card: Card) -> str:
    return texts("rank", rank=card.rank.value) + texts("suit-sign", suit=card.suit.value)


def cards_text(texts: Texts, cards: Iterable[Card]) -> str:
    return " ".join([card_text(texts, card) for card in cards])


@lru_cache(maxsize=1024)
def display_names(
    texts: Texts, people: tuple[Person, ...], namesakes: tuple[int, ...] = ()
) -> tuple[str, ...]:
    pairs = [(person.name, person.surname) for person in people if not person.is_computer]
    numbers = [n for n, person in zip(namesakes, people, strict=False) if not person.is_computer]
    own = iter(names.distinct(pairs, texts("nameless"), texts("you"), numbers))
    return tuple(
        texts.shared("computer-name", number=-person.id) if person.is_computer else next(own)
        for person in people
    )


@lru_cache(maxsize=1024)
def chat_name(texts: Texts, title: str) -> str:
    cleaned = names.as_html(names.clean(title, names.TITLE_WIDTH))
    return cleaned and texts("chat-name", title=cleaned)


@lru_cache(maxsize=256)
def _own_first(sides: tuple[int, ...], own_seat: int | None) -> tuple[int, ...]:
    own = dict(enumerate(sides)).get(-1 if own_seat is None else own_seat)
    return tuple(sorted(set(sides), key=lambda side: (side != own, side)))


def listed(texts: Texts, items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return texts("and", first=", ".join(items[:-1]), last=items[-1])


def mention(user_id: int, name: str) -> str:
    return f'<a href="tg://user?id={user_id}">{name}</a>'


class Narrator:
    """Words a table for one viewer, in their language. What it returns is Telegram HTML."""

    def __init__(self, texts: Texts, table: TableView) -> None:
        self.texts = texts
        self.table = table
        self.rules = table.rules
        self.own_seat = table.own_seat
        # Those present come first, as they sat down, so that a namesake's arrival renames nobody.
        seated = sorted((seat.left, seat.joined, n) for n, seat in enumerate(table.seats) if seat)
        order = [number for *_, number in seated]
        people = tuple(self.seat(number).person for number in order)
        everyone = (*people, *(w.person for w in table.queue if w.person not in people))
        shown = display_names(texts, everyone, tuple(self.seat(n).namesake for n in order))
        self._names = dict(zip(order, shown, strict=False))
        # The first name wins, since all who have been forgotten share one id.
        self._names_by_id = dict(reversed([*zip((p.id for p in everyone), shown, strict=True)]))

    @property
    def view(self) -> View:
        assert self.table.view
        return self.table.view

    @property
    def audience(self) -> int | None:
        """Return the one user who may read this narrator's words, or None if they are public."""
        return None if self.own_seat is None else self.seat(self.own_seat).person.id

    @property
    def is_knockout(self) -> bool:
        return self.table.fixture is not None and self.table.fixture.is_knockout

    @property
    def sides(self) -> list[int]:
        """Return the sides, with the viewer's own first."""
        return list(_own_first(tuple(self.rules.sides), self.own_seat))

    def is_first_played(self, deal_number: int) -> bool:
        """Say whether this is the first deal played. One thrown in as dealt does not count."""
        earlier = self.view.results[: deal_number - 1]
        return all(result.ending is Ending.WEAK_HAND for result in earlier)

    def seat(self, number: int) -> SeenSeat:
        seat = self.table.seats[number]
        assert seat
        return seat

    def name_of(self, user_id: int) -> str:
        return self._names_by_id[user_id]

    def name(self, seat: int) -> str:
        return self.texts("you") if seat == self.own_seat else self._names[seat]

    def mention(self, seat: int) -> str:
        if self.seat(seat).person.id <= FORGOTTEN or self.table.is_public:  # nobody to ring
            return self.name(seat)
        return mention(self.seat(seat).person.id, self.name(seat))

    def table_name(self, *, with_chat: bool = False) -> str:
        """Name the table. Its chat is added for hands, which all come to one private chat."""
        table, name = self.table, ""
        if table.fixture and not self.is_knockout:
            name = self.texts("round-table", round=table.fixture.round, number=table.fixture.node)
        elif table.fixture:
            ties, number = table.fixture.matches_in_round, table.fixture.number_in_round
            name = self.texts("fixture-name", ties=ties, number=number)
        elif table.exercise:
            name = self.texts("exercise-name", daily=int(table.exercise.is_daily))
        elif table.number:
            name = self.texts("table-name", number=table.number)
        chat = chat_name(self.texts, table.title) if with_chat else ""
        return " · ".join(filter(None, [chat, name]))

    def table_label(self, *, with_chat: bool = False) -> str:
        """Return its name, or what kind of table it is if it has none."""
        kind = self.texts("table-of", venue=self.table.venue_kind)
        return self.table_name(with_chat=with_chat) or kind

    def heading(self, title: str, sign: str = "🐐") -> str:
        return f"{sign} " + " · ".join(filter(None, [self.table_name(), title]))

    def signed(self, text: str, *, with_chat: bool = False) -> str:
        """Put the table's name under a text that is too short to have a heading."""
        name = self.table_name(with_chat=with_chat)
        return f"{text}\n<i>{name}</i>" if name else text

    def mark(self, side: int) -> str:
        return self.texts("side-mark", side=side)

    def player(self, seat: int) -> str:
        return f"{self.mark(self.rules.sides[seat])} {self.name(seat)}"

    def team(self, side: int, *, mention: bool = False) -> str:
        seats = sorted(self.rules.seats_of(side), key=lambda seat: seat != self.own_seat)
        names = [self.mention(seat) if mention else self.name(seat) for seat in seats]
        return f"{self.mark(side)} {self.listed(names)}"

    def listed(self, items: Sequence[str]) -> str:
        return listed(self.texts, items)

    def worded(self, key: str, **values: str | int) -> str:
        """Format a message, in the game's own version if it has one."""
        own = f"{key}-{self.rules.id}"
        return self.texts(own if self.texts.has(own) else key, **values)

    def record_title(self) -> str:
        rules = self.rules
        bank = rules.stake * rules.players
        return self.texts("record", kind=rules.record_kind.value, target=rules.target, bank=bank)

    def record_line(self, record: Sequence[int], *, mention: bool = False) -> str:
        """Word the record. A game with none has no such line, unless its mentions are wanted."""
        if self.rules.record_kind is not RecordKind.NONE:
            return self.by_name(self.record_title(), record, mention=mention)
        return " · ".join(self.team(side, mention=True) for side in self.sides) if mention else ""

    def sets_line(self, sets: Sequence[int]) -> str:
        if (wanted := self.rules.sets_to_win) <= 1:
            return ""
        kind = self.rules.record_kind.value
        return self.texts("sets", kind=kind, sides=self.by_side(sets), wanted=wanted)

    def by_name(self, title: str, numbers: Sequence[int | str], *, mention: bool = False) -> str:
        """List a number for each side. Teams get a line each, and lone players share lines."""
        rules = self.rules
        entries = [
            f"{self.team(side, mention=mention)}{NO_BREAK}<b>{numbers[side]}</b>"
            for side in self.sides
        ]
        if rules.side_count < rules.players or not all(map(fits, entries)):
            return "\n".join([f"{title}:", *entries])
        return f"{title}: " + " · ".join(map(unbroken, entries))

    def by_side(self, numbers: Sequence[int | str]) -> str:
        return " · ".join(f"{self.mark(side)}{NO_BREAK}{numbers[side]}" for side in self.sides)

    def cards(self, cards: Iterable[Card]) -> str:
        return cards_text(self.texts, cards)

    def play(self, play: Play) -> str:
        if play.face_down:
            return self.texts("face-down", what=self.cards(play.cards) or play.face_down)
        if play.combination:
            cards = self.cards(play.cards)
            return self.texts("laid", combination=play.combination.value, cards=cards)
        return self.cards(play.cards)

    def plays(self, trick: Trick) -> str:
        return " · ".join(f"{self.name(play.seat)}\u00a0{self.play(play)}" for play in trick.plays)

    def taken(self, key: str, trick: Trick, *, points: bool) -> str:
        face_up = [card for play in trick.plays if not play.face_down for card in play.cards]
        known = [card for card in trick.cards if card not in face_up]
        shown_by = {play.seat for play in trick.plays if play.face_down and play.cards}
        unseen = sum(play.face_down for play in trick.plays if not play.cards)
        return self.texts(
            key,
            name=self.name(trick.winner),
            you=int(trick.winner == self.own_seat),
            yours=int(shown_by == {self.own_seat} != {trick.winner}),
            cards=self.cards(face_up),
            known=len(known),
            discards=self.cards(known),
            unseen=unseen,
            counted=int(points),
            points=trick.points,
        )


def names_by_id(texts: Texts, people: Iterable[Person]) -> dict[int, str]:
    """Return one name for each person on a screen, with no name given to two."""
    each_once: dict[int, Person] = {}
    for person in people:
        each_once.setdefault(person.id, person)
    return dict(zip(each_once, display_names(texts, tuple(each_once.values())), strict=True))


def namesakes_among(people: Iterable[Person]) -> dict[int, int]:
    """Return the numbers that `names_by_id` would give, so that a table can give the same."""
    each_once = {person.id: person for person in people if person.id > FORGOTTEN}
    numbers = names.namesake_numbers([(own.name, own.surname) for own in each_once.values()])
    return dict(zip(each_once, numbers, strict=True))

"""The words that all screens of one table share: names, sides, cards, tricks, buttons."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.screens import names
from bot.screens.buttons import Op, Press
from bot.screens.texts import Texts, plain
from bot.tables.table import Outlook, Person, Seat
from bot.values import FORGOTTEN, Button, Keyboard, Style
from kozel_core import Card, Ending, View
from kozel_core.deal import Play, Trick
from kozel_core.results import RecordKind


@lru_cache(maxsize=256)
def card_text(texts: Texts, card: Card) -> str:
    return texts("rank", rank=card.rank.value) + texts("suit-sign", suit=card.suit.value)


@lru_cache(maxsize=4096)
def display_names(texts: Texts, people: tuple[Person, ...]) -> tuple[str, ...]:
    pairs = [(person.name, person.surname) for person in people if not person.is_computer]
    own = iter(names.distinct(pairs, texts("nameless"), reserved=texts("you")))
    return tuple(
        texts("computer-name", number=-person.id) if person.is_computer else next(own)
        for person in people
    )


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """Rows without their absent buttons, and without the rows that leaves empty."""
    return tuple(kept for row in rows if (kept := tuple(filter(None, row))))


class Scene:
    def __init__(self, texts: Texts, outlook: Outlook) -> None:
        self.texts = texts
        self.outlook = outlook
        self.rules = outlook.rules
        self.viewer = outlook.view.seat if outlook.view else None
        # Those present first, as they sat down, so that a namesake's arrival renames nobody.
        seated = sorted((seat.left, seat.joined, n) for n, seat in enumerate(outlook.seats) if seat)
        order = [number for *_, number in seated]
        people = tuple(self.seat(number).person for number in order)
        self._names = dict(zip(order, display_names(texts, people), strict=True))

    @property
    def view(self) -> View:
        assert self.outlook.view
        return self.outlook.view

    @property
    def audience(self) -> int | None:
        """The one user who may be shown what is drawn from this scene, unless it is public."""
        return None if self.viewer is None else self.seat(self.viewer).person.id

    @property
    def sides(self) -> list[int]:
        """The viewer's own comes first."""
        own = None if self.viewer is None else self.rules.sides[self.viewer]
        return sorted(set(self.rules.sides), key=lambda side: (side != own, side))

    def is_first_played(self, deal_number: int) -> bool:
        """A deal thrown in as it was dealt does not count."""
        earlier = self.view.results[: deal_number - 1]
        return all(result.ending is Ending.WEAK_HAND for result in earlier)

    def seat(self, number: int) -> Seat:
        seat = self.outlook.seats[number]
        assert seat
        return seat

    def name_of(self, user_id: int) -> str:
        return next(name for n, name in self._names.items() if self.seat(n).person.id == user_id)

    def name(self, seat: int) -> str:
        return self.texts("you") if seat == self.viewer else self._names[seat]

    def mention(self, seat: int) -> str:
        if self.seat(seat).person.id <= FORGOTTEN:  # nobody to ring
            return self.name(seat)
        return f'<a href="tg://user?id={self.seat(seat).person.id}">{self.name(seat)}</a>'

    def mark(self, side: int) -> str:
        return self.texts("side-mark", side=side)

    def player(self, seat: int) -> str:
        return f"{self.mark(self.rules.sides[seat])} {self.name(seat)}"

    def team(self, side: int, *, mention: bool = False) -> str:
        seats = sorted(self.rules.seats_of(side), key=lambda seat: seat != self.viewer)
        names = [self.mention(seat) if mention else self.name(seat) for seat in seats]
        return f"{self.mark(side)} {self.listed(names)}"

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.texts("and", first=", ".join(items[:-1]), last=items[-1])

    def record_line(self, record: Sequence[int], *, mention: bool = False) -> str:
        """A game with no record has no such line, unless it is wanted for its mentions."""
        kind = self.rules.record_kind
        teams = {side: self.team(side, mention=mention) for side in self.sides}
        if kind is RecordKind.NONE:
            return " · ".join(teams.values()) if mention else ""
        sides = " · ".join(f"{team} <b>{record[side]}</b>" for side, team in teams.items())
        return self.texts("record", kind=kind.value, sides=sides)

    def sets_line(self, sets: Sequence[int]) -> str:
        return self.texts("sets", sides=self.by_side(sets)) if self.rules.sets_to_win > 1 else ""

    def by_side(self, numbers: Sequence[int | str]) -> str:
        return " · ".join(f"{self.mark(side)} {numbers[side]}" for side in self.sides)

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join([card_text(self.texts, card) for card in cards])

    def play(self, play: Play) -> str:
        if play.face_down and not play.cards:
            return self.texts("face-down", count=play.face_down)
        if play.combination:
            cards = self.cards(play.cards)
            return self.texts("laid", combination=play.combination.value, cards=cards)
        return self.cards(play.cards)

    def plays(self, trick: Trick) -> str:
        return " · ".join(f"{self.name(play.seat)}\u00a0{self.play(play)}" for play in trick.plays)

    def taken(self, key: str, trick: Trick, *, points: bool) -> str:
        unseen = sum(play.face_down for play in trick.plays if not play.cards)
        return self.texts(
            key,
            name=self.name(trick.winner),
            cards=self.cards(trick.cards),
            unseen=unseen,
            counted=int(points),
            points=trick.points,
        )

    def button(
        self, label: str, op: Op, number: int = 0, text: str = "", style: Style = None
    ) -> Button:
        data = Press(self.outlook.table_id, op, number, text).pack()
        return Button(plain(label), data, style=style)

    def key(
        self, name: str, op: Op, number: int = 0, text: str = "", style: Style = None
    ) -> Button:
        """A button whose label is `button-NAME` in the catalogue."""
        return self.button(self.texts(f"button-{name}"), op, number, text, style)

"""The seats of one table."""

from dataclasses import replace

from bot.tables.denials import Denial, Denied
from bot.tables.people import Person, Seat


class Seats(tuple[Seat | None, ...]):
    """The seats in playing order. An empty one is None."""

    __slots__ = ()

    @property
    def taken(self) -> int:
        return len(self) - self.count(None)

    @property
    def awaits_anyone(self) -> bool:
        return any(seat and seat.awaited for seat in self)

    def at(self, number: int) -> Seat:
        seat = self[number]
        assert seat
        return seat

    def occupied(self) -> list[tuple[int, Seat]]:
        """Return the number and the seat of each person or computer who has not left."""
        return [(number, seat) for number, seat in enumerate(self) if seat and not seat.left]

    def players(self) -> list[tuple[int, Seat]]:
        """Return the number and the seat of each person who has not left."""
        return [(n, s) for n, s in enumerate(self) if s and not s.left and s.person.id >= 0]

    def computers(self) -> list[tuple[int, Seat]]:
        return [(n, s) for n, s in enumerate(self) if s and not s.left and s.person.id < 0]

    def find(self, user_id: int) -> int | None:
        for number, seat in enumerate(self):
            if seat and seat.person.id == user_id and not seat.left:
                return number
        return None

    def number_of(self, user_id: int) -> int:
        """Return the number of this person's seat, or raise `Denied` if they have none."""
        if (number := self.find(user_id)) is None:
            raise Denied(Denial.NOT_SEATED)
        return number

    def next_to_join(self) -> int:
        return max((seat.joined for seat in self if seat), default=0) + 1

    def renamed(self, user_id: int, person: Person) -> "Seats":
        """Return the seats with this person shown wherever that user is, or has been, sitting."""

        def shown(seat: Seat) -> Seat:
            return seat if seat.person == person else replace(seat, person=person, namesake=0)

        return Seats(shown(s) if s and s.person.id == user_id else s for s in self)

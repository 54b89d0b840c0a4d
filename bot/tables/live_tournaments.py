"""The tournaments in memory, and ways to find them."""

from bot.tables.denials import Denial, Denied
from bot.tables.owner_index import OwnerIndex
from bot.tables.tournament import Tournament
from bot.tables.venue import Place


class LiveTournaments:
    """Keeps tournaments by id. A closed one stays until its last screen has been delivered."""

    def __init__(self) -> None:
        self._by_id: dict[int, Tournament] = {}
        self._by_chat, self._by_user = OwnerIndex[int](), OwnerIndex[int]()

    def remember(self, after: Tournament) -> None:
        before, self._by_id[after.id] = self.get(after.id), after
        self._by_chat.change(after.id, _chats(before), _chats(after))
        self._by_user.change(after.id, _known(before), _known(after))

    def drop(self, tournament_id: int) -> None:
        """Forget a closed one."""
        del self._by_id[tournament_id]

    def get(self, tournament_id: int) -> Tournament | None:
        return self._by_id.get(tournament_id)

    def all(self) -> list[Tournament]:
        return list(self._by_id.values())

    def live(self) -> list[Tournament]:
        return [own for own in self._by_id.values() if not own.closed]

    def get_live(self, tournament_id: int) -> Tournament:
        if not (found := self.get(tournament_id)) or found.closed:
            raise Denied(Denial.NO_TOURNAMENT)
        return found

    def in_chat(self, chat_id: int) -> list[Tournament]:
        return [self._by_id[own] for own in self._by_chat.of(chat_id)]

    def in_play(self) -> list[Tournament]:
        return [own for own in self.live() if own.has_matches]

    def at(self, place: Place, kind: type[Tournament] = Tournament) -> Tournament | None:
        """Return the newest of that kind that has its matches in this place."""
        here = (own for own in reversed(self.in_chat(place.chat_id)) if own.place == place)
        return next((own for own in here if own.has_matches and isinstance(own, kind)), None)

    def knowing(self, user_id: int) -> list[Tournament]:
        return [self._by_id[own] for own in self._by_user.of(user_id)]


def _chats(own: Tournament | None) -> set[int]:
    return {own.place.chat_id} if own and not own.closed else set()


def _known(own: Tournament | None) -> set[int]:
    return {own.host, *(person.id for person in own.people())} if own and not own.closed else set()

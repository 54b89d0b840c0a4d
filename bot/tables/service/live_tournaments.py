"""The tournaments in memory. Only a commit changes them, once their feature has loaded them."""

from bot.tables.denials import Denial, Denied
from bot.tables.tournament import Tournament
from bot.tables.venue import Place


class LiveTournaments(dict[int, Tournament]):
    """They are kept by id, closed ones too, until their last screen has been delivered."""

    def live(self) -> list[Tournament]:
        return [own for own in self.values() if not own.closed]

    def get_live(self, tournament_id: int) -> Tournament:
        if not (found := self.get(tournament_id)) or found.closed:
            raise Denied(Denial.NO_TOURNAMENT)
        return found

    def in_chat(self, chat_id: int) -> list[Tournament]:
        return [own for own in self.live() if own.place.chat_id == chat_id]

    def at(self, place: Place) -> Tournament | None:
        return next((own for own in self.live() if own.place == place), None)

    def knowing(self, user_id: int) -> list[Tournament]:
        return [own for own in self.live() if own.knows(user_id)]

"""Which language each group and each person has chosen."""

from datetime import tzinfo

from bot.screens.texts import LANGUAGES, Texts
from bot.storage import members
from bot.storage.database import Database


class Languages:
    def __init__(self, database: Database, zone: tzinfo) -> None:
        self._database = database
        self.catalogues = {code: Texts(code, zone) for code in LANGUAGES}
        self._chosen: dict[int, str] = {}

    async def load(self) -> None:
        self._chosen = await members.languages(self._database)

    def of(self, *owners: int) -> Texts:
        """The choice of the first of these people or chats that has made one."""
        choices = (self._chosen[owner] for owner in owners if self._chosen.get(owner) in LANGUAGES)
        return self.catalogues[next(choices, LANGUAGES[0])]

    async def choose(self, owner: int, language: str) -> None:
        await self._database.write([members.save_language(owner, language)])
        self._chosen[owner] = language

    def move(self, old_id: int, new_id: int) -> None:
        """A group has become a supergroup. The stored choice moves with the rest of its rows."""
        if old_id in self._chosen:
            self._chosen.setdefault(new_id, self._chosen.pop(old_id))

    def forget(self, user_id: int) -> None:
        self._chosen.pop(user_id, None)

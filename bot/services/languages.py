"""The one rule for which language anybody reads."""

from datetime import tzinfo
from itertools import product

from bot.storage import members
from bot.storage.database import Database
from bot.tables.table import Change
from bot.wording.texts import LANGUAGES, Texts

DEFAULT = LANGUAGES[0]
APPS_REMEMBERED = 100_000  # a forgotten one is learnt again from its owner's next update


class Languages:
    def __init__(self, database: Database, zone: tzinfo, bot_username: str) -> None:
        self._database = database
        self.catalogues = {code: Texts(code, zone) for code in LANGUAGES}
        self._for_groups = {
            (own, shared): Texts(own, zone, bot_username, self.catalogues[shared])
            for own, shared in product(LANGUAGES, repeat=2)
        }
        self._chosen: dict[int, str] = {}  # by person or group
        self._of_app: dict[int, str] = {}  # left out while it is the default
        self._last_group: dict[int, int] = {}
        self._offered_a_choice: set[int] = set()

    async def load(self) -> None:
        stored = await members.languages(self._database)
        self._chosen = {owner: code for owner, code in stored.items() if code in LANGUAGES}
        groups: dict[int, int] = {}  # so that a group's members share one copy of its id
        for player in await members.language_clues(self._database):
            if player["app_language"] in LANGUAGES:
                self._of_app[player["id"]] = player["app_language"]
            if group := player["last_group"]:
                self._last_group[player["id"]] = groups.setdefault(group, group)

    def of(self, reader: int, about: int | None = None) -> Texts:
        """For a person or a group, in a message that is in or about the chat `about`.

        The reader's own choice comes first; then the language of that group, or of the one where
        they last played; then their app's; then Russian. A group with no choice speaks Russian.
        """
        group = next((chat for chat in (about, reader) if chat and chat < 0), None)
        nearest = group or self._last_group.get(reader)
        around = self._chosen.get(nearest) if nearest else self._of_app.get(reader)
        own = self._chosen.get(reader) or around or DEFAULT
        return self._for_groups[own, around or DEFAULT] if group else self.catalogues[own]

    def is_owed_a_choice(self, user_id: int) -> bool:
        """True once for someone whose app decides: many Russians keep theirs in English."""
        known = (self._chosen, self._last_group, self._offered_a_choice)
        if self._of_app.get(user_id, DEFAULT) == DEFAULT or any(
            user_id in users for users in known
        ):
            return False
        self._offered_a_choice.add(user_id)
        return True

    async def choose(self, owner: int, language: str) -> None:
        await self._database.write([members.save_language(owner, language)])
        self._chosen[owner] = language

    def note_app(self, user_id: int, language_tag: str | None) -> None:
        """Telegram does not say it with every update."""
        code = (language_tag or "").partition("-")[0].lower()
        language = code if code in LANGUAGES else DEFAULT
        if code and language != self._of_app.get(user_id, DEFAULT):
            self._of_app[user_id] = language
            self._save_clues(user_id)
        if len(self._of_app) > APPS_REMEMBERED:
            del self._of_app[oldest := next(iter(self._of_app))]
            self._offered_a_choice.discard(oldest)

    def on_change(self, change: Change) -> None:
        for person in change.newly_seated:
            if group_id := change.after.venue.group_id:
                self._last_group[person.id] = group_id
            self._save_clues(person.id)

    def move(self, old_id: int, new_id: int) -> None:
        """A group has become a supergroup. What is stored moves with the rest of its rows."""
        if old_id in self._chosen:
            self._chosen.setdefault(new_id, self._chosen.pop(old_id))
        self._last_group |= {user: new_id for user, at in self._last_group.items() if at == old_id}

    def forget(self, user_id: int) -> None:
        for known in (self._chosen, self._of_app, self._last_group):
            known.pop(user_id, None)
        self._offered_a_choice.discard(user_id)

    def _save_clues(self, user_id: int) -> None:
        clues = self._of_app.get(user_id), self._last_group.get(user_id)
        self._database.note(("language", user_id), members.save_language_clues(user_id, *clues))

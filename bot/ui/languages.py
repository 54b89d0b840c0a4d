"""The one rule for which language anybody reads."""

from itertools import product

from bot.platform.events import Event
from bot.platform.storage.database import Database, Statement
from bot.platform.zones import Zones
from bot.tables.table import Change
from bot.ui.wording.texts import LANGUAGES, Texts

DEFAULT = LANGUAGES[0]
_LAST_GROUP = "UPDATE players SET last_group = ? WHERE id = ?"
APPS_REMEMBERED = 100_000  # a forgotten one is learnt again from its owner's next update


class Languages:
    def __init__(self, database: Database, zones: Zones, bot_username: str) -> None:
        self._database, self._zones, zone = database, zones, zones.default
        self.catalogues = {code: Texts(code, zone) for code in LANGUAGES}
        self._for_groups = {
            (own, shared): Texts(own, zone, bot_username, self.catalogues[shared])
            for own, shared in product(LANGUAGES, repeat=2)
        }
        self.was_chosen = Event[int]()  # by that person or group
        self._chosen: dict[int, str] = {}  # by person or group
        self._of_app: dict[int, str] = {}  # left out while it is the default
        self._offered_a_choice: set[int] = set()

    async def load(self) -> None:
        chosen = await self._database.read("SELECT id, language FROM languages")
        self._chosen = {owner: code for owner, code in chosen if code in LANGUAGES}
        sql = "SELECT id, app_language FROM players WHERE app_language NOT NULL"
        of_apps = await self._database.read(sql)
        self._of_app = {user: code for user, code in of_apps if code in LANGUAGES}

    def of(self, reader: int, about: int | None = None) -> Texts:
        """Return the wording for a person or a group, in a message in or about the chat `about`.

        The reader's own choice comes first. Then comes the language of that chat if it is a group,
        and otherwise that of the reader's app. Where nothing has been chosen, it is Russian.
        Dates and times are in that chat's zone.
        """
        group = next((chat for chat in (about, reader) if chat and chat < 0), None)
        around = self._chosen.get(group) if group else self._of_app.get(reader)
        own = self._chosen.get(reader) or around or DEFAULT
        texts = self._for_groups[own, around or DEFAULT] if group else self.catalogues[own]
        return texts.in_zone(self._zones.of(about or reader))

    def is_owed_a_choice(self, user_id: int) -> bool:
        """Say yes once if a person's app set the language. Many Russians keep theirs in English."""
        is_settled = user_id in self._chosen or user_id in self._offered_a_choice
        if is_settled or self._of_app.get(user_id, DEFAULT) == DEFAULT:
            return False
        self._offered_a_choice.add(user_id)
        return True

    async def choose(self, owner: int, language: str) -> None:
        sql = "INSERT OR REPLACE INTO languages VALUES (?, ?)"
        await self._database.write([Statement(sql, (owner, language))])
        self._chosen[owner] = language
        self.was_chosen.emit(owner)

    def note_app(self, user_id: int, language_tag: str | None) -> None:
        """Remember the language of a person's app, which Telegram does not give every time."""
        code = (language_tag or "").partition("-")[0].lower()
        language = code if code in LANGUAGES else DEFAULT
        if code and language != self._of_app.get(user_id, DEFAULT):
            self._of_app[user_id] = language
            self._save_app_language(user_id)
        if len(self._of_app) > APPS_REMEMBERED:
            del self._of_app[oldest := next(iter(self._of_app))]
            self._offered_a_choice.discard(oldest)

    def on_change(self, change: Change) -> None:
        """Store what is known of a person once they have sat down, and not before."""
        for person in change.newly_seated:
            self._save_app_language(person.id)
            if group_id := change.after.venue.group_id:
                saving = Statement(_LAST_GROUP, (group_id, person.id))
                self._database.note(("last group", person.id), saving)

    def move(self, old_id: int, new_id: int) -> None:
        """Move a group's language to its supergroup in memory. The service moves the stored row."""
        if old_id in self._chosen:
            self._chosen.setdefault(new_id, self._chosen.pop(old_id))

    def forget(self, user_id: int) -> None:
        for known in (self._chosen, self._of_app):
            known.pop(user_id, None)
        self._offered_a_choice.discard(user_id)

    def _save_app_language(self, user_id: int) -> None:
        """Store the language of an app, unless its owner has never sat down and so has no row."""
        sql = "UPDATE players SET app_language = ? WHERE id = ?"
        saving = Statement(sql, (self._of_app.get(user_id), user_id))
        self._database.note(("language", user_id), saving)

"""How to play: /help, /rules and the order of trumps."""

from dataclasses import dataclass, replace

from bot.tables.denials import Denial, Denied
from bot.tables.options import rules_of
from bot.tables.projection import view_of
from bot.tables.rights import Role
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.venue import Venue
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import whisper
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import Tap, Typed, venue_at
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.handlers.which_table import tables_near
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import info, toasts, which_table
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.rules import rules, trump_order
from bot.telegram.screens.scene import Scene
from bot.ui.wording.texts import Texts
from kozel_core.games import GAMES
from kozel_core.rules import Rules


@dataclass(frozen=True)
class Guide:
    service: TableService
    places: Places
    replies: Replies
    username: str

    @on_command("help")
    async def help(self, typed: Typed) -> Screen:
        return await self.how_to_play(typed.texts, typed.venue, typed.sender.id)

    async def how_to_play(self, texts: Texts, venue: Venue, user_id: int) -> Screen:
        (screen,) = await self._answer("help", texts, venue, self._tables(venue, user_id))
        return screen

    @on_command("rules")
    async def rules(self, typed: Typed) -> list[Screen]:
        tables = self._tables(typed.venue, typed.sender.id, typed.game)
        return await self._answer("rules", typed.texts, typed.venue, tables, typed.game)

    @on_tap(Op.RULES, Op.HELP)
    async def by_button(self, tap: Tap) -> Toast | None:
        if (game := tap.press.text or None) and game not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        place, table = await self.places.of_tap(tap), self.service.tables.find(tap.press.table_id)
        venue = venue_at(place, "")
        if table and (tap.sender.has(Role.MEMBER, table) or table.queue.has(tap.sender.id)):
            tables = [table]
        else:
            tables = self._tables(venue, tap.sender.id, game)
        screens = await self._answer(tap.press.op, tap.texts, venue, tables, game)
        if tap.in_private:
            self.replies.reply(place, *screens)
            return Toast()
        window = Window(tap.sender.id, tap.query.id)
        whisper(self.replies, tap.texts, place, screens, window, tap.say("rules-sent"))
        return None

    @on_tap(Op.MORE)
    async def read_on(self, tap: Tap) -> None:
        if not (rest := self.replies.whispers.continuation(tap.sender.id, tap.press.number)):
            raise Denied(Denial.STALE_BUTTON)
        window = Window(tap.sender.id, tap.query.id)
        whisper(self.replies, tap.texts, await self.places.of_tap(tap), rest, window)

    @on_tap(Op.TRUMPS)
    async def trumps(self, tap: Tap) -> Toast:
        tap.table.match_in_play()
        return toasts.trumps(tap.scene())

    def _tables(self, venue: Venue, user_id: int, game: str | None = None) -> list[Table]:
        """Return the tables that the question may be about. A match comes before a lobby."""
        live = self.service.tables
        near = tables_near(live, venue.place, user_id)
        if game:
            near = [t for t in near if t.game == game] or live.all_at(venue.place)
            near = [table for table in near if table.game == game]
        playing = [table for table in near if table.is_in_play and table.has_player(user_id)]
        return playing or [table for table in near if not table.is_finished] or near[-1:]

    async def _answer(
        self, command: str, texts: Texts, venue: Venue, tables: list[Table], game: str | None = None
    ) -> list[Screen]:
        """Explain the tables' game, or with no table, the one that would be opened there."""
        if not tables:
            game, options = await self.service.last_choice(venue, game)
            usual = rules_of(game, options, GAMES[game].player_counts[0])
            return self._explained(command, texts, usual)
        scenes = [Scene(texts, view_of(table, None)) for table in tables]
        first, *others = (self._explained(command, texts, table.rules) for table in tables)
        if any(other != first for other in others):
            return [which_table.question(texts, command, scenes, with_chat=venue.is_practice)]
        if others:  # it is true of them all
            return first
        label = which_table.label(scenes[0], with_chat=venue.is_practice)
        return [replace(first[0], html=f"{label}\n{first[0].html}"), *first[1:]]

    def _explained(self, command: str, texts: Texts, game: Rules) -> list[Screen]:
        if command == "help":
            return [info.how_to_play(texts, game, self.username)]
        return [rules(texts, game), trump_order(texts, game)]

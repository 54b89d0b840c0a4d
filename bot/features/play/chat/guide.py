"""How to play: /help, /rules and the order of trumps."""

from dataclasses import dataclass, replace

from bot.features.play.chat.commands import ShowCommands, ShowHelp, ShowTrumps
from bot.features.play.chat.meant import tables_near
from bot.features.play.chat.screens import which_table
from bot.features.play.chat.screens.help import command_list, how_to_play
from bot.features.play.commands import ShowRules
from bot.features.play.rules import Explained, at_table, rules, trump_order, usual_in
from bot.tables.command import Role
from bot.tables.projection import view_of
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.venue import Venue, venue_at
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.narration.answers import trump_order_text
from bot.ui.narration.narrator import Narrator
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast, toast
from bot.ui.wording.texts import Texts


@dataclass(frozen=True)
class Guide:
    service: TableService
    chat: ChatFrontEnd

    @on_command(Slash("help", 90, ephemeral=True, lasting=True))
    async def help(self, typed: Typed) -> Screen:
        return await self.how_to_play(typed.texts, typed.venue, typed.sender.id)

    async def how_to_play(self, texts: Texts, venue: Venue, user_id: int) -> Screen:
        (screen,) = await self._answer("help", texts, venue, self._tables(venue, user_id))
        return screen

    @on_command(Slash("rules", 80, ephemeral=True, lasting=True, game_choice=ShowRules))
    async def rules(self, typed: Typed) -> list[Screen]:
        tables = self._tables(typed.venue, typed.sender.id, typed.game)
        return await self._answer("rules", typed.texts, typed.venue, tables, typed.game)

    @handles(ShowRules, ShowHelp)
    async def by_button(self, tap: Tap, command: ShowRules | ShowHelp) -> Toast | None:
        game = (command.game or None) if isinstance(command, ShowRules) else None
        place, table = await self.chat.places.of_tap(tap), self.service.tables.find(tap.subject_id)
        venue = venue_at(place, "")
        if table and (tap.sender.has(Role.MEMBER, table) or table.queue.has(tap.sender.id)):
            tables = [table]
        else:
            tables = self._tables(venue, tap.sender.id, game)
        screens = await self._answer(command.code, tap.texts, venue, tables, game)
        return await tap.reply_privately(*screens, answer=tap.say("rules-sent"))

    @handles(ShowTrumps)
    async def trumps(self, tap: Tap, _: ShowTrumps) -> Toast:
        tap.table.match_in_play()
        return toast(trump_order_text(tap.own_narrator()), alert=True)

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
            usual = await usual_in(self.service.database, venue.league_id, game)
            return self._explained(command, texts, usual)
        narrators = [Narrator(texts, view_of(table, None)) for table in tables]
        first, *others = (self._explained(command, texts, at_table(table)) for table in tables)
        if any(other != first for other in others):
            return [which_table.question(texts, command, narrators, with_chat=venue.is_practice)]
        if others:  # it is true of them all
            return first
        label = which_table.table_line(narrators[0], with_chat=venue.is_practice)
        return [replace(first[0], html=f"{label}\n{first[0].html}"), *first[1:]]

    def _explained(self, command: str, texts: Texts, game: Explained) -> list[Screen]:
        if command == "help":
            return [how_to_play(texts, game.rules, self.chat.username)]
        return [rules(texts, *game), trump_order(texts, game.rules)]

    @handles(ShowCommands)
    async def list_commands(self, tap: Tap, _: ShowCommands) -> Toast | None:
        slashes = self.chat.routes.slashes(for_operators=False)
        return await tap.reply_privately(
            command_list(tap.texts, slashes, in_private=tap.in_private)
        )

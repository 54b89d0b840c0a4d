"""How to play: /help, /rules and the order of trumps."""

from dataclasses import dataclass

from bot.services.door import Door
from bot.tables.denials import Denial, Denied
from bot.tables.options import rules_of
from bot.tables.rights import Role
from bot.tables.venue import Venue
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import whisper
from bot.telegram.handlers.places import Places
from bot.telegram.handlers.requests import Tap, Typed, venue_at
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import info, toasts
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.rules import rules, trump_order
from bot.wording.texts import Texts
from kozel_core.games import GAMES
from kozel_core.rules import Rules


@dataclass(frozen=True)
class Guide:
    door: Door
    places: Places
    replies: Replies
    username: str

    @on_command("help")
    async def help(self, typed: Typed) -> Screen:
        return await self.how_to_play(typed.texts, typed.venue, typed.sender.id)

    async def how_to_play(self, texts: Texts, venue: Venue, user_id: int) -> Screen:
        return info.how_to_play(texts, await self._in_force(venue, user_id), self.username)

    @on_command("rules")
    async def rules(self, typed: Typed) -> list[Screen]:
        return _explained(
            typed.texts, await self._in_force(typed.venue, typed.sender.id, typed.game)
        )

    @on_tap(Op.RULES)
    async def rules_by_button(self, tap: Tap) -> Toast | None:
        if tap.press.text and tap.press.text not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        place, table = await self.places.of_tap(tap), self.door.tables.find(tap.press.table_id)
        if table and tap.sender.has(Role.MEMBER, table):
            game = table.rules
        else:
            game = await self._in_force(venue_at(place, ""), tap.sender.id, tap.press.text or None)
        screens = _explained(tap.texts, game)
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

    async def _in_force(self, venue: Venue, user_id: int, game: str | None = None) -> Rules:
        """Of the game that is named, else of the one on the table, else of the last one played."""
        tables = self.door.tables
        playing = [table for table in tables.of_player(user_id) if not table.is_finished]
        own_here = (table for table in playing if table.place == venue.place)
        near = (*own_here, tables.at(venue.place), *(playing if venue.owner_id else ()))
        if table := next((t for t in near if t and game in (None, t.game)), None):
            return table.rules
        game, options = await self.door.last_choice(venue, game)
        return rules_of(game, options, GAMES[game].player_counts[0])


def _explained(texts: Texts, game: Rules) -> list[Screen]:
    return [rules(texts, game), trump_order(texts, game)]

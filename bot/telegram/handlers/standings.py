"""/score, /me and /history."""

from bot.league import records
from bot.storage import standings
from bot.telegram.handlers.club import Club
from bot.telegram.messages import Screen
from bot.telegram.screens import league
from bot.telegram.screens.history import history as history_screen


async def score(club: Club, game: str | None, *, this_month: bool = False) -> Screen:
    desk, chat_id = club.desk, club.place.chat_id
    await desk.catch_up()
    if club.place.is_private:
        own = await standings.of_player(desk.database, chat_id)
        return league.own_score(club.texts, [s for s in own if game in (None, s.game)], game)
    now = desk.tables.wall_clock()
    month = desk.keeper.month_of(now) if this_month else None
    asker_id = club.asker.id if club.asker else chat_id
    table = await records.league_table(desk.database, chat_id, asker_id, game, month, now)
    return league.league_table(club.texts, table, club.asker)


async def me(club: Club) -> list[Screen]:
    await club.desk.catch_up()
    now = club.desk.tables.wall_clock()
    careers = await records.careers(club.desk.database, club.place, club.person.id, now)
    screens = [league.me(club.texts, club.person, careers)]
    if rated := next((career.standing for career in careers if career.place), None):
        curve = await records.curve(club.desk.database, rated)
        screens.append(league.rating_chart(club.texts, club.person, curve))
    return screens


async def history(club: Club) -> Screen:
    return history_screen(club.texts, await records.history(club.desk.database, club.place))

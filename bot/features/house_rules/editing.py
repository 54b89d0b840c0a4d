"""Shows a chat's house rules, and carries out its keeper's changes."""

from collections.abc import Callable

from bot.features.house_rules import commands, views
from bot.features.house_rules.commands import FollowHouseRules, is_keeper
from bot.tables.command import A_FRONT_END
from bot.tables.denials import Denial, Denied
from bot.tables.house_rules import HouseRules
from bot.tables.options import completed, is_offered, options_of, with_table_options
from bot.tables.service.committer import Batch
from bot.tables.storage import members, usual
from bot.tables.table import Table
from bot.ui.narration import names
from bot.ui.requests import Press, Request, handles
from bot.ui.screens import Screen, Toast
from kozel_core.games import GAMES

_Edit = Callable[[HouseRules], HouseRules | None]


async def present(request: Request, league_id: int) -> HouseRules:
    """Return a chat's house rules or, if it has none, what it plays now, under the chat's name."""
    service = request.service
    if house := usual.house_rules(service.database, league_id):
        return house
    stored = await members.chat(service.database, league_id)
    titles = [table.venue.title for table in service.tables.in_chat(league_id)]
    titles += [
        request.chat_title * (request.chat_id == league_id),
        stored["title"] if stored else "",
    ]
    name = names.clean(next(filter(None, titles), ""), names.TITLE_WIDTH)
    return HouseRules(name, *await usual.usual_choice(service.database, league_id, None))


async def change(request: Request, league_id: int, edit: _Edit) -> HouseRules | None:
    """Store the edited rules, in one commit with the lobbies and tournaments that follow them."""
    service = request.service
    async with service.openings.of(league_id):
        before = usual.house_rules(service.database, league_id)
        after = edit(await present(request, league_id))
        step, batch = FollowHouseRules(before, after), Batch()
        batch.also = [usual.save_house_rules(league_id, after)]
        await service.submit_everywhere(league_id, step, A_FRONT_END, batch, request.receipt)
    return after


async def overview(request: Request, league_id: int, lobby: Table | None = None) -> Screen:
    house = usual.house_rules(request.service.database, league_id)
    may_edit = await is_keeper(request, league_id)
    return views.overview(request.texts_for_all, league_id, house, lobby, may_edit=may_edit)


class Editing:
    @handles(commands.ShowHouseRules)
    async def show(self, press: Press, command: commands.ShowHouseRules) -> Toast | None:
        league_id = command.league(press)
        screen = await overview(press, league_id, _table_in(press, league_id))
        if command.is_new:
            return await press.reply_privately(screen, answer=press.say("house-sent"))
        press.revise(screen)
        return Toast()

    @handles(commands.EditHouseRules)
    async def open_editor(self, press: Press, command: commands.EditHouseRules) -> Toast:
        league_id = command.league(press)
        house = await present(press, league_id)
        press.revise(views.editor(press.texts_for_all, league_id, house, command.part))
        return Toast()

    @handles(commands.SetHouseOption)
    async def set_option(self, press: Press, command: commands.SetHouseOption) -> Toast:
        def edit(house: HouseRules) -> HouseRules:
            if not is_offered(house.game, command.name, command.value):
                raise Denied(Denial.STALE_BUTTON)
            return house._replace(options={**house.options, command.name: command.value})

        return await self._edit(press, command, edit, command.name)

    @handles(commands.SetHouseGame)
    async def set_game(self, press: Press, command: commands.SetHouseGame) -> Toast:
        def edit(house: HouseRules) -> HouseRules:
            if command.game not in GAMES:
                raise Denied(Denial.STALE_BUTTON)
            options = completed(command.game, with_table_options({}, house.options))
            is_same = command.game == house.game
            return house if is_same else house._replace(game=command.game, options=options)

        return await self._edit(press, command, edit)

    @handles(commands.LockHouseRules)
    async def lock(self, press: Press, command: commands.LockHouseRules) -> Toast:
        is_locked = command.state == "on"
        return await settle(press, command, lambda house: house._replace(is_locked=is_locked))

    @handles(commands.KeepTableRules)
    async def keep(self, press: Press, command: commands.KeepTableRules) -> Toast:
        if not (table := _table_in(press, command.league(press))):
            raise Denied(Denial.NO_TABLE)
        game, options = table.game, table.options
        return await settle(press, command, lambda own: own._replace(game=game, options=options))

    @handles(commands.AskToDrop)
    async def ask_to_drop(self, press: Press, command: commands.AskToDrop) -> Toast:
        press.revise(views.drop_question(press.texts_for_all, command.league(press)))
        return Toast()

    @handles(commands.DropHouseRules)
    async def drop(self, press: Press, command: commands.DropHouseRules) -> Toast:
        return await settle(press, command, lambda _: None)

    async def _edit(
        self, press: Press, command: commands.ForKeepers, edit: _Edit, option: str = ""
    ) -> Toast:
        """Make a change, and stay in the editor, at the group that has the option."""
        league_id = command.league(press)
        house = await change(press, league_id, edit)
        assert house
        part = next((own.aspect for own in options_of(house.game) if own.name == option), "")
        press.revise(views.editor(press.texts_for_all, league_id, house, part))
        return press.say("saved")


async def settle(press: Press, command: commands.ForKeepers, edit: _Edit) -> Toast:
    """Make a change, and show the rules as they then are."""
    league_id = command.league(press)
    house = await change(press, league_id, edit)
    press.revise(views.overview(press.texts_for_all, league_id, house, None, may_edit=True))
    return press.say("saved")


def _table_in(press: Press, league_id: int) -> Table | None:
    table = press.service.tables.find(press.subject_id)
    return table if table and table.venue.league_id == league_id else None

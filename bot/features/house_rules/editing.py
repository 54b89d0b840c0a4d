"""Shows a chat's house rules, and carries out its keeper's changes."""

from collections.abc import Callable

from bot.features.house_rules import commands, views
from bot.features.house_rules.following import FollowHouseRules
from bot.features.house_rules.rights import is_keeper
from bot.features.lobby import companies
from bot.tables.command import A_FRONT_END
from bot.tables.denials import Denial, Denied
from bot.tables.house_rules import HouseRules, usual_rules
from bot.tables.options import DEFAULT_GAME, is_offered, options_of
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
        after = edit(before := await present(request, league_id))
        step, batch = FollowHouseRules(before, after), Batch()
        batch.also = [
            usual.save_house_rules(league_id, after),
            companies.make_host(league_id, request.sender.id),
        ]
        await service.submit_everywhere(league_id, step, A_FRONT_END, batch, request.receipt)
    return after


async def overview(request: Request, league_id: int, table_id: int = 0) -> Screen:
    """Draw the rules, beside that table or else a lobby that differs, the sender's own first."""
    house, user_id = usual.house_rules(request.service.database, league_id), request.sender.id
    differing = [
        table
        for table in request.service.tables.in_chat(league_id)
        if not (table.match or table.fixture) and _differs(table, house)
    ]
    lobby = max(differing, key=lambda t: (t.id == table_id, t.has_player(user_id)), default=None)
    may_edit = await is_keeper(request, league_id)
    return views.overview(request.texts_for_all, league_id, house, lobby, may_edit=may_edit)


def _differs(table: Table, house: HouseRules | None) -> bool:
    own = house or usual_rules(DEFAULT_GAME)
    return (table.game, table.options) != (own.game, own.options)


class Editing:
    @handles(commands.ShowHouseRules)
    async def show(self, press: Press, command: commands.ShowHouseRules) -> Toast:
        press.revise(await overview(press, command.league(press)))
        return Toast()

    @handles(commands.OpenHouseRules)
    async def open(self, press: Press, command: commands.OpenHouseRules) -> Toast | None:
        screen = await overview(press, command.league(press), press.subject_id)
        return await press.reply_privately(screen, answer=press.say("house-sent"))

    @handles(commands.SaveHouseRules)
    async def save(self, press: Press, command: commands.SaveHouseRules) -> Toast:
        return await settle(press, command, lambda house: house)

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
        if command.game not in GAMES:
            raise Denied(Denial.STALE_BUTTON)
        return await self._edit(press, command, lambda house: house.switched_to(command.game))

    @handles(commands.LockHouseRules, commands.UnlockHouseRules)
    async def lock(self, press: Press, command: commands.ForKeepers) -> Toast:
        is_locked = isinstance(command, commands.LockHouseRules)
        return await settle(press, command, lambda house: house._replace(is_locked=is_locked))

    @handles(commands.KeepTableRules)
    async def keep(self, press: Press, command: commands.KeepTableRules) -> Toast:
        table = press.service.tables.get(press.subject_id)
        if table.venue.league_id != command.league(press):
            raise Denied(Denial.STALE_BUTTON)
        return await settle(press, command, lambda own: own.switched_to(table.game, table.options))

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
    await change(press, league_id, edit)
    press.revise(await overview(press, league_id))
    return press.say("saved")

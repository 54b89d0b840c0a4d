"""Links that carry house rules. A link holds the rules as they were, and names no chat."""

import hashlib
import json
from base64 import urlsafe_b64encode
from dataclasses import dataclass

from bot.features.house_rules import commands, editing, views
from bot.features.house_rules.rights import HouseDenial, check_member
from bot.features.lobby import companies
from bot.features.lobby.commands import SetGame, StartWithComputers
from bot.features.lobby.opening import open_at
from bot.platform.storage.database import Database, Statement
from bot.tables.denials import Denial, Denied
from bot.tables.house_rules import HouseRules
from bot.tables.options import game_options
from bot.tables.storage import usual
from bot.tables.table import Table
from bot.tables.venue import Place, Practice
from bot.ui.requests import Press, Request, handles
from bot.ui.screens import Screen, Toast

KEY_BYTES = 12
PAYLOAD = "y([A-Za-z0-9_-]{6,32})"  # A key has 16 characters, but a link may be badly copied.


async def key_for(database: Database, house: HouseRules) -> str:
    """Store what a link is to carry, and return its key. The same rules always get the same one."""
    row = house.name, house.game, json.dumps(game_options(house.game, house.options))
    digest = hashlib.blake2b(json.dumps(row).encode(), digest_size=KEY_BYTES).digest()
    key = urlsafe_b64encode(digest).decode()
    sql = "INSERT OR IGNORE INTO shared_rules VALUES (?, ?, ?, ?)"
    await database.write([Statement(sql, (key, *row))])
    return key


def shared(database: Database, key: str) -> HouseRules:
    rows = database.peek("SELECT name, game, options FROM shared_rules WHERE key = ?", (key,))
    if not rows:
        raise Denied(HouseDenial.NO_SUCH_RULES)
    return usual.house_rules_from(*rows[0])


async def practise_by(press: Press, key: str) -> Table:
    """Deal at the sender's practice table by a link's rules, unless they are in a match there."""
    service, rules = press.service, shared(press.service.database, key)
    if not press.in_private:
        raise Denied(Denial.STALE_BUTTON)
    _, table = await open_at(press, Practice(Place(press.chat_id)), None)
    if table.match:
        raise Denied(HouseDenial.PRACTICE_IN_PLAY)
    await service.submit(table.id, SetGame(rules.game, rules.options, is_exact=True), press.sender)
    return (await service.submit(table.id, StartWithComputers(), press.sender)).after


@dataclass(frozen=True)
class Sharing:
    bot_username: str

    @handles(commands.ShareHouseRules)
    async def share(self, press: Press, command: commands.ShareHouseRules) -> Toast:
        database, league_id = press.service.database, command.league(press)
        if not (house := usual.house_rules(database, league_id)):
            raise Denied(Denial.STALE_BUTTON)
        payload = f"y{await key_for(database, house)}"
        press.revise(views.link(press.texts_for_all, league_id, house, self.bot_username, payload))
        return Toast()

    @handles(commands.ShowSharedRules)
    async def show(self, press: Press, command: commands.ShowSharedRules) -> Toast:
        press.revise(await self.offer(press, command.key, command.league_id))
        return Toast()

    async def offer(self, request: Request, key: str, league_id: int = 0) -> Screen:
        """Draw a link's rules, with the way to take them for one chat, or else with every way."""
        service, texts, user_id = request.service, request.texts_for_all, request.sender.id
        rules = shared(service.database, key)
        if league_id or not request.in_private:
            await check_member(request, league_id := league_id or request.chat_id)
            own = usual.house_rules(service.database, league_id)
            return views.offer_to_a_chat(texts, rules, key, league_id, own)
        friends = companies.of_person(service, user_id)
        hosted = [own for own in friends if companies.is_host(service, own.id, user_id)]
        labels = {own.id: own.label(texts, "👥", user_id) for own in hosted}
        return views.offer_in_private(texts, rules, key, labels, self.bot_username)

    @handles(commands.TakeSharedRules)
    async def take(self, press: Press, command: commands.TakeSharedRules) -> Toast:
        rules = shared(press.service.database, command.key)

        def edit(own: HouseRules) -> HouseRules:
            taken = own.switched_to(rules.game, rules.put_on(own.options))
            return taken._replace(name=rules.name or own.name)

        return await editing.settle(press, command, edit)

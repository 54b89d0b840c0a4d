"""/yard, and the links that carry house rules."""

import re
from dataclasses import dataclass, replace

from bot.features.house_rules import editing, views
from bot.features.house_rules.commands import PractiseByRules
from bot.features.house_rules.rights import check_keeper
from bot.features.house_rules.sharing import PAYLOAD, Sharing, practise_by
from bot.features.lobby import companies
from bot.features.parts import Parts
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_group_link, on_link
from bot.ui.narration import names
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast
from bot.ui.wording.texts import paragraphs
from kozel_core.games import GAMES

_PASTED_LINK = re.compile(rf"start(?:group|app)?={PAYLOAD}(?![\w-])")


def install(parts: Parts, sharing: Sharing) -> None:
    parts.chat.routes.add(HouseRulesInChat(sharing))


@dataclass(frozen=True)
class HouseRulesInChat:
    sharing: Sharing

    @on_command(Slash("yard", 85, ephemeral=True, lasting=True))
    async def typed(self, typed: Typed) -> Screen:
        """Show the rules, after giving them the name that follows. A link there is opened."""
        texts, user_id = typed.texts, typed.sender.id
        if pasted := _PASTED_LINK.search(typed.argument):
            return await self.follow(typed, pasted[1])
        if "://" in typed.argument or "t.me/" in typed.argument:
            return Screen(texts("house-not-a-link"))
        name, problem = _name_in(typed)
        own = companies.of_person(typed.service, user_id) if typed.in_private else []
        if name:  # Of several companies, it is for the latest that they host.
            own = [c for c in own if companies.is_host(typed.service, c.id, user_id)][:1] or own[:1]
        if typed.in_private and len(own) != 1:
            return views.which_company(texts, {c.id: c.label(texts, "👥", user_id) for c in own})
        league_id = own[0].id if own else typed.chat_id
        if name:
            await check_keeper(typed, league_id)
            await editing.change(typed, league_id, lambda house: house._replace(name=name))
        screen = await editing.overview(typed, league_id)
        return replace(screen, html=paragraphs([problem], [screen.html]))

    @on_link(PAYLOAD)
    @on_group_link(PAYLOAD)
    async def follow(self, typed: Typed, key: str) -> Screen:
        return await self.sharing.offer(typed, key)

    @handles(PractiseByRules)
    async def practise(self, tap: Tap, command: PractiseByRules) -> Toast:
        await practise_by(tap, command.key)
        return Toast()


def _name_in(typed: Typed) -> tuple[str, str]:
    """Return the name after the command, or else why it is not taken for one.

    A game's name or an order such as «закрепить» counts as a name only in quotation marks.
    """
    name, said = names.typed_title(typed.argument), typed.argument.casefold()
    if name.endswith("…") and not said.endswith("…"):
        return "", typed.texts("house-name-too-long", limit=names.TITLE_WIDTH)
    is_a_game = said in GAMES or any(said == typed.texts(f"game-{g}").casefold() for g in GAMES)
    if is_a_game or re.fullmatch(typed.texts("house-orders"), said):
        return "", typed.texts("house-not-a-name", name=names.as_html(name))
    return name, ""

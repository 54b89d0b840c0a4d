"""The rules on the page."""

from bot.features.play.commands import ShowRules
from bot.features.play.rules import rules, trump_order, usual_rules
from bot.ui.requests import handles
from bot.ui.screens import Choice, Screen, Toast, in_pairs, keyboard
from bot.web.press import PagePress
from kozel_core.games import GAMES


class PageGuide:
    @handles(ShowRules)
    async def show_rules(self, press: PagePress, command: ShowRules) -> Toast:
        """Explain the game at the open table, or else any game, with the way to the others."""
        texts, page = press.texts, press.reader.page
        if page and page.table.id == press.subject_id:
            await press.reply(rules(texts, page.table.rules), trump_order(texts, page.table.rules))
            return Toast()
        game = await usual_rules(press.service.database, press.chat_id, command.game or None)
        others = (Choice(texts(f"game-{own}"), ShowRules(own)) for own in GAMES if own != game.id)
        choosing = Screen(texts("page-other-games"), keyboard(*in_pairs(others)))
        await press.reply(rules(texts, game), trump_order(texts, game), choosing)
        return Toast()

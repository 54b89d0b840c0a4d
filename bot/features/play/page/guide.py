"""The rules on the page."""

from bot.features.play.commands import ShowRules
from bot.features.play.rules import at_table, rules, trump_order, usual_in
from bot.ui.game_picker import FindGame
from bot.ui.requests import handles
from bot.ui.screens import Toast
from bot.web.press import PagePress


class PageGuide:
    @handles(ShowRules)
    async def show_rules(self, press: PagePress, command: ShowRules) -> Toast:
        """Explain the game at the open table, or else any game, with the way to the others."""
        texts, page = press.texts, press.reader.page
        if page and page.table.id == press.subject_id:
            game, others = at_table(page.table), []
        else:
            game = await usual_in(press.service.database, press.chat_id, command.game or None)
            finding = FindGame.for_command(command)
            others = [finding.screen(texts, title=texts("page-other-games"))]
        await press.reply(rules(texts, *game), trump_order(texts, game.rules), *others)
        return Toast()

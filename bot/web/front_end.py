"""Builds the page's front end."""

from contextlib import AbstractAsyncContextManager

from yarl import URL

from bot.computers.players import ComputerPlayers
from bot.runtime.tasks import Tasks
from bot.runtime.throttle import Throttle
from bot.settings import Settings
from bot.storage.database import Database
from bot.tables.service.access import IsMember
from bot.tables.service.service import TableService
from bot.ui.languages import Languages
from bot.web.assets import Assets
from bot.web.commands import PageCommands
from bot.web.connection import Services
from bot.web.drawing.differ import Projector
from bot.web.launch import Launches
from bot.web.open_pages import OpenPages
from bot.web.reviews import Reviews
from bot.web.site import Site

HELLOS_A_MINUTE, COMMANDS_A_MINUTE = 120, 300  # by one user


class PageFrontEnd:
    def __init__(
        self,
        settings: Settings,
        *,
        service: TableService,
        database: Database,
        languages: Languages,
        computers: ComputerPlayers,
        tasks: Tasks,
        is_member: IsMember,
    ) -> None:
        self._settings = settings
        pages = OpenPages(service, is_member)
        # First of all, so that the chat knows who has followed a rematch to its new table.
        service.listen_first(pages.on_change)
        service.clock_listeners.append(pages.on_clock)
        service.attention.meant.listeners.append(pages.on_meant)
        self._orders = PageCommands(service, database, computers, tasks)
        services = Services(
            service,
            languages,
            Launches(settings.bot_token.get_secret_value(), service.now),
            pages,
            self._orders,
            Reviews(database, computers),
            Projector(),
            Throttle(HELLOS_A_MINUTE),
            Throttle(COMMANDS_A_MINUTE),
        )
        self._site = Site(
            Assets(URL(str(settings.web_url)), languages.catalogues.values()), services
        )

    async def load(self) -> None:
        await self._orders.load()

    def serving(self) -> AbstractAsyncContextManager[None]:
        return self._site.serving(self._settings.web_host, self._settings.web_port)

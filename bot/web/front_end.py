"""Builds the page's front end."""

from contextlib import AbstractAsyncContextManager

from yarl import URL

from bot.computers.players import ComputerPlayers
from bot.runtime.tasks import Tasks
from bot.runtime.throttle import Throttle
from bot.services.access import IsMember
from bot.services.door import Door
from bot.services.languages import Languages
from bot.settings import Settings
from bot.storage.database import Database
from bot.web.assets import Assets
from bot.web.connection import Services
from bot.web.drawing.easel import Projector
from bot.web.gallery import Gallery
from bot.web.launch import Launches
from bot.web.orders import Orders
from bot.web.reviews import Reviews
from bot.web.site import Site

HELLOS_A_MINUTE, COMMANDS_A_MINUTE = 120, 300  # by one user


class PageFrontEnd:
    def __init__(
        self,
        settings: Settings,
        *,
        door: Door,
        database: Database,
        languages: Languages,
        computers: ComputerPlayers,
        tasks: Tasks,
        is_member: IsMember,
    ) -> None:
        self._settings = settings
        gallery = Gallery(door, is_member)
        # First of all, so that the chat knows who has followed a rematch to its new table.
        door.listen_first(gallery.on_change)
        door.clock_listeners.append(gallery.on_clock)
        door.attention.meant.listeners.append(gallery.on_meant)
        self._orders = Orders(door, database, computers, tasks)
        services = Services(
            door,
            languages,
            Launches(settings.bot_token.get_secret_value(), door.now),
            gallery,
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

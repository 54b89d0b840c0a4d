"""Builds the page's front end, which features then add their drawings and handlers to."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from yarl import URL

from bot.platform.throttle import Throttle
from bot.tables.table import Table
from bot.ui.requests import Routes
from bot.ui.shared import Shared
from bot.ui.viewers import Viewers
from bot.web.assets import Assets
from bot.web.commands import PageCommands
from bot.web.connection import Services
from bot.web.drawing.differ import COMMON_DRAWINGS, PageDiffer
from bot.web.launch import Launches
from bot.web.navigator import Surroundings
from bot.web.open_pages import OpenPages
from bot.web.pictures import Pictures
from bot.web.places import Directory
from bot.web.press import Sharing
from bot.web.site import Site

log = logging.getLogger(__name__)
HELLOS_A_MINUTE, COMMANDS_A_MINUTE = 240, 300  # by one user. An opening says hello twice.


class PageFrontEnd:
    def __init__(self, shared: Shared, sharing: Sharing) -> None:
        self._shared, self.sharing, self.directory = shared, sharing, Directory()
        self.routes, self.drawings = Routes(shared.routes), list(COMMON_DRAWINGS)
        self._commands = PageCommands(shared, self.routes)
        self._pages = OpenPages(shared) if shared.settings.web_url else None
        self._last: Viewers | None = None

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        """Serve the page, if it has an address."""
        shared, settings = self._shared, self._shared.settings
        if not self._pages:
            yield
            return
        if not settings.page_for_buttons:
            log.warning("Telegram opens only https:// pages, so no button leads to WEB_URL")
        launches = Launches(settings.bot_token.get_secret_value(), shared.service.now)
        new_differ = partial(PageDiffer, self._viewers_of, self.drawings)
        throttles = Throttle(HELLOS_A_MINUTE), Throttle(COMMANDS_A_MINUTE)
        assets = Assets(URL(str(settings.web_url)), shared.languages.catalogues.values())
        around = Surroundings(
            shared,
            self._pages,
            self._commands,
            self.directory,
            Pictures(),
            new_differ,
            assets.version,
        )
        services = Services(around, launches, *throttles)
        async with Site(assets, services).serving(settings.web_host, settings.web_port):
            try:
                yield
            finally:
                # Pages are cut off for a moment only, which is no reason to post every hand.
                shared.attention.freeze()

    async def load(self) -> None:
        if self._pages:
            await self._commands.load()

    def _viewers_of(self, table: Table) -> Viewers:
        """Return a table's viewers. The last are kept, as its pages are drawn one after another."""
        if not self._last or self._last.table is not table:
            self._last = Viewers(table, self._shared.views, self._shared.service.trial)
        return self._last

"""Takes one reader from place to place, and draws what has changed where they are."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from secrets import token_hex

from bot.tables.command import Role
from bot.tables.denials import Denied
from bot.tables.table import Table
from bot.ui.requests import LiveScreen
from bot.ui.screens import Toast, decode
from bot.ui.shared import Shared
from bot.ui.wording.texts import Texts
from bot.web.commands import PageCommands, answer
from bot.web.drawing.differ import PageDiffer, Viewed, frame, vocabulary
from bot.web.drawing.listing import listed_tables
from bot.web.drawing.screens import as_a_notice, block
from bot.web.open_page import OpenPage
from bot.web.open_pages import OpenPages
from bot.web.pictures import Pictures
from bot.web.places import HOME, Directory
from bot.web.press import Lead
from bot.web.reader import OpenScreen, Reader
from bot.web.refusals import TABLELESS, TurnedAway, Why
from bot.web.wire import Answer, Given, Hello, Place, Shown, Update


@dataclass(frozen=True)
class Surroundings:
    """What all navigators share."""

    shared: Shared
    pages: OpenPages
    commands: PageCommands
    directory: Directory
    pictures: Pictures
    new_differ: Callable[[], PageDiffer]
    version: str

    def link_in(self, payload: str) -> tuple[Callable[..., Awaitable[Toast]], list[str]] | None:
        """Return the handler of a link that does something, and the groups of its pattern."""
        for pattern, handler in self.directory.links.items():
            if found := pattern.fullmatch(payload):
                return handler, [*found.groups()]
        return None


class Navigator:
    """Its methods may raise `TurnedAway`. Only `carry_out` and `add_when_ready` may overlap."""

    def __init__(self, around: Surroundings, reader: Reader) -> None:
        self._around, self._shared, self._pages = around, around.shared, around.pages
        self.reader, self._differ = reader, around.new_differ()
        self.later: Callable[[], Awaitable[Shown]] | None = None  # The screen waits for this.
        self._leads_on, self._notice = False, ""
        self._looked_at: OpenPage | None = None

    async def start(self, hello: Hello, payload: str) -> None:
        """Go where the page's address says, or else where the link that launched it does."""
        address = hello.table or ("" if hello.screen else payload.removeprefix("t"))
        if not (hello.table or hello.screen) and (link := self._around.link_in(payload)):
            follow, groups = link
            said, lead = await self._around.commands.carry_out(
                self.reader, _asking(HOME, 0), lambda press: follow(press, *groups)
            )
            await self.visit("", HOME, 0)
            self._notice = "" if said.is_done else said.text
            await self.follow(lead, "")
            return
        may_guess = not self._pages.named(address) and bool(address or not hello.screen)
        guess = await self._pages.likeliest(self.reader, or_own=hello.or_own) if may_guess else None
        await self.visit(f"{guess.id:x}" if guess else address, hello.screen, hello.group)

    async def visit(self, address: str, command: str, group_id: int) -> None:
        """Go to a place, or go home and say why not."""
        page, self._leads_on = self.reader.page, False
        self._differ.forget("place")  # The page takes itself to be where it has asked to go.
        if address != (f"{page.table.id:x}" if page else ""):
            self._pages.move(self.reader, self._pages.named(address))
        if address and not self.reader.page and not command:
            self._notice = self._texts()(f"farewell-{Why.NO_TABLE}")
        self._set_screen(None)
        await self.check_table()
        if command and not await self._show(command, group_id):
            self._set_screen(None)
        if not self.reader.page and not self.reader.screen:
            await self._show(HOME, 0)
        self.reader.has_news.set()

    async def carry_out(self, given: Given) -> tuple[Answer, Lead]:
        said, lead = await self._around.commands.carry_out(self.reader, given)
        return answer(given, said, lead), lead

    async def follow(self, lead: Lead, command: str) -> None:
        """Go where a command has led. A screen takes the place of one of its own kind."""
        before = self.reader.screen
        if lead.table_id is not None:
            self.reader.going_to = None
            await self.visit(f"{lead.table_id:x}", "", 0)
        elif lead.command:
            await self._show(lead.command, 0 if lead.command == HOME else lead.group_id)
        elif lead.screens or lead.parts:
            # A command that changes something cannot be given again, so the address stays.
            self._take(
                lead, command if _only_shows(command) else before.command if before else HOME
            )
        else:
            self.reader.is_screen_stale = True
            self.reader.has_news.set()
            return
        is_same_kind = before and _kind_of(before) == _kind_of(self.reader.screen)
        self._leads_on = not (is_same_kind or lead.replaces)

    async def check_table(self, command: str = "") -> None:
        """Send the reader home unless they may still see their table.

        To join it by this command, an onlooker must be in its chat at this very moment.
        """
        if self.reader.person.id in self._shared.service.access.banned:
            raise TurnedAway(Why.BANNED)
        if not (page := self.reader.page):
            return
        try:
            await page.check_rights(afresh=_is_joining(command))
        except TurnedAway as refusal:
            if refusal.why not in TABLELESS:
                raise
            await self.visit("", HOME, 0)
            self._notice = self._texts()(f"farewell-{refusal.why}")

    async def add_when_ready(
        self, screen: OpenScreen | None, later: Callable[[], Awaitable[Shown]]
    ) -> None:
        parts = await later()
        if screen and self.reader.screen is screen:
            self._set_screen(screen._replace(parts=screen.parts | parts))

    async def changes(self, *, is_looking: bool = False) -> Update | None:
        """Return a frame with whatever the page has yet to be sent, if there is anything."""
        reader = self.reader
        await self._go_where_meant()
        await self._redraw_screen()
        await self.check_table()
        if reader.page and reader.page is not self._looked_at:
            self._looked_at = reader.page
            if is_looking:
                reader.page.look()
        if not reader.has_news.is_set():
            return None
        if reader.going_to is None and not reader.is_screen_stale:
            reader.has_news.clear()
        changed = self._differ.only_new(self._parts())
        if not changed and not self._notice:  # A frame would tell of a secret offer's answer.
            return None
        update = Update(type="update", now=round(self._shared.service.now(), 1), changed=changed)
        if self._leads_on:
            update["leads_on"] = True
        if self._notice:
            update["notice"] = as_a_notice(self._notice)
        self._leads_on, self._notice = False, ""
        return update

    def _parts(self) -> Shown:
        reader, texts, service = self.reader, self._texts(), self._shared.service
        page, screen, user_id = reader.page, reader.screen, reader.person.id
        place = Place(
            table=f"{page.table.id:x}" if page else "",
            screen=screen.command if screen else "",
            group=screen.group_id if screen else 0,
        )
        shown = Shown(
            place=place, frame=frame(texts, self._around.version), blocks=None, replay=None
        )
        shown |= screen.parts if screen else Shown()
        if afresh := reader.others_have_changed:
            reader.others_have_changed = False
            shown["other_tables"] = listed_tables(texts, self._pages.others(reader), user_id)
            with_people = any(
                not table.venue.is_practice for table in service.tables.knowing(user_id)
            )
            shown["expects_calls"] = with_people or bool(service.tournaments.knowing(user_id))
        if page or shown["replay"]:
            shown["vocabulary"] = vocabulary(texts)
        if page:
            viewed = Viewed(page.table, reader.person, page.seat, page.summons)
            shown |= self._differ.table_parts(
                texts, viewed, self._due_at(page.table), afresh=afresh
            )
            shown["on_page"] = self._pages.seats_on_page(page.table)
        return shown

    def _due_at(self, table: Table) -> float | None:
        return self._shared.timers.due_at(table) or self._shared.timers.answer_due_at(table)

    async def _go_where_meant(self) -> None:
        reader = self.reader
        table_id, reader.going_to = reader.going_to, None
        if table_id is None or (reader.page and reader.page.table.id == table_id):
            return
        if await self._pages.if_allowed(reader, table_id):
            await self.visit(f"{table_id:x}", "", 0)
            self._leads_on = True

    async def _redraw_screen(self) -> None:
        """Draw a live screen again. If it may no longer be seen, the page keeps what it has."""
        screen, is_stale = self.reader.screen, self.reader.is_screen_stale
        self.reader.is_screen_stale = False
        if screen and screen.is_live and is_stale:
            asking = _asking(screen.command, screen.group_id)
            said, lead = await self._around.commands.carry_out(self.reader, asking, is_redraw=True)
            if said.is_done:
                self._take(lead, screen.command)

    async def _show(self, command: str, group_id: int) -> bool:
        if not _only_shows(command):
            return False
        self.reader.is_screen_stale = False
        said, lead = await self._around.commands.carry_out(self.reader, _asking(command, group_id))
        if not said.is_done:
            self._notice = said.text
        elif lead.screens or lead.parts:
            self._take(lead, command)
        return bool(lead.screens or lead.parts)

    def _take(self, lead: Lead, command: str) -> None:
        pictures, user_id = self._around.pictures, self.reader.person.id
        blocks = [
            block(own, pictures.name_of(own.picture, user_id) if own.picture else "")
            for own in lead.screens
        ]
        _, shows = decode(command)
        parts, is_live = lead.parts or Shown(blocks=blocks), isinstance(shows, LiveScreen)
        self._set_screen(OpenScreen(command, lead.group_id, parts, is_live), lead.watched)
        self.later = lead.later

    def _set_screen(self, screen: OpenScreen | None, watched: Collection[int] = ()) -> None:
        self.reader.screen, self.later = screen, None
        self._pages.watch(self.reader, watched)
        self.reader.has_news.set()

    def _texts(self) -> Texts:
        page = self.reader.page
        return self._shared.languages.of(
            self.reader.person.id, page.table.place.chat_id if page else None
        )


def _asking(command: str, group_id: int) -> Given:
    return Given(type="command", id=token_hex(8), position="", command=command, group=group_id)


def _only_shows(command: str) -> bool:
    with suppress(Denied):
        return decode(command)[1].only_shows
    return False


def _is_joining(command: str) -> bool:
    with suppress(Denied):
        return Role.MEMBER in decode(command)[1].roles
    return False


def _kind_of(screen: OpenScreen | None) -> str:
    return decode(screen.command)[1].code if screen else ""

"""A choice that was made on the page, and where its handler leads the page."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Protocol

from bot.tables.command import Command, Step
from bot.tables.denials import Denial, Denied
from bot.tables.storage import members
from bot.tables.table import Change, Table
from bot.tables.tournament import Tournament
from bot.tables.venue import Group, Place, Practice, Venue
from bot.ui.languages import Languages
from bot.ui.requests import Press
from bot.ui.screens import Screen, Toast, encode, share_link, start_link
from bot.web.reader import Reader
from bot.web.wire import Given, Shown


class Sharing(Protocol):
    @property
    def bot_username(self) -> str: ...

    async def prepare(self, user_id: int, text: str, label: str, payload: str) -> str | None:
        """Have Telegram keep a message with a link to the bot, and return its id if it has."""


@dataclass
class Lead:
    """Where a command leads. A handler sets one of the first four, or none to stay."""

    table_id: int | None = None
    command: str = ""  # It shows the screen that is wanted.
    screens: tuple[Screen, ...] = ()
    parts: Shown | None = None
    later: Callable[[], Awaitable[Shown]] | None = None  # It makes parts that take a while.
    replaces: bool = False  # The screen that had the choice is of no more use.
    watched: Collection[int] = ()  # A change in these chats may change the screen.
    group_id: int = 0
    prepared: str = ""  # Telegram is to share this message.


@dataclass(frozen=True)
class PagePress(Press):
    reader: Reader
    frame: Given
    done: Collection[str]  # the receipts of the commands that have been carried out
    languages: Languages
    is_redraw: bool = False  # Nobody has asked for it, so Telegram need not be asked anew.
    lead: Lead = field(default_factory=Lead)

    async def within(self, group_id: int | None) -> "PagePress":
        """Return the press as if made in that group. Raises `Denied` unless its sender is there."""
        if not group_id or (group_id := self.service.access.present_id(group_id)) == self.chat_id:
            return self
        await self.reader.check_group(self.service, group_id, afresh=not self.is_redraw)
        self.lead.group_id, sender = group_id, replace(self.sender, seen_in=group_id)
        texts = self.languages.of(sender.id, group_id)
        return replace(self, sender=sender, chat_id=group_id, texts=texts)

    async def venue(self) -> Venue:
        """Refuse someone who could not have typed a command in the group."""
        membership = self.service.access.membership
        if self.group_id and not (may := await membership.may_post(self.group_id, self.sender.id)):
            raise Denied(Denial.MEMBER_UNKNOWN if may is None else Denial.MUTED_IN_GROUP)
        return await self.usual_venue()

    async def usual_venue(self) -> Venue:
        """Return the reader's own venue, or the group's in the topic where it plays."""
        service, chat_id = self.service, self.chat_id
        if not self.group_id:
            return Practice(Place(chat_id))
        live: list[Table | Tournament] = [
            *service.tournaments.in_chat(chat_id),
            *service.tables.in_chat(chat_id),
        ]
        if live:
            return max(live, key=lambda own: own.id).venue
        stored = await members.chat(service.database, chat_id)
        return Group(
            await members.last_place(service.database, chat_id), stored["title"] if stored else ""
        )

    def revise(self, screen: Screen) -> None:
        self.lead.screens = (screen,)

    async def reply(self, *screens: Screen) -> None:
        self.lead.screens = screens

    def lead_to_table(self, table: Table) -> Toast:
        self.lead.table_id = table.id
        return Toast()

    def lead_to_screen(
        self, command: Command, subject_id: int = 0, *, replacing: bool = False
    ) -> Toast:
        self.lead.replaces = replacing
        self.lead.command = encode(subject_id, command)
        return Toast()

    async def share(self, sharing: Sharing, text: str, label: str, payload: str) -> Toast:
        """Have Telegram ask to whom to send a link. An older app gets the link without a button."""
        self.lead.prepared = await sharing.prepare(self.sender.id, text, label, payload) or ""
        return Toast(url=share_link(start_link(sharing.bot_username, payload), text))

    async def submit(
        self, step: Step, has_passed: Callable[[Table], bool] = lambda table: False
    ) -> Change:
        def is_new() -> bool:
            """This is asked under the table's lock: a twin may have come by another socket."""
            if self.receipt.text in self.done:
                return False
            if has_passed(self.table):
                raise Denied(Denial.OLD_DEAL)
            return True

        return await self.service.submit(
            self.subject_id, step, self.sender, self.receipt, if_still=is_new
        )

"""Who has typed or tapped what, and where."""

from dataclasses import dataclass, replace

from aiogram.types import CallbackQuery, MaybeInaccessibleMessageUnion, User

from bot.storage.receipts import Receipt
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.projection import view_of
from bot.tables.rights import Actor, Step
from bot.tables.service.service import TableService
from bot.tables.table import Change, Table
from bot.tables.venue import Group, Place, Practice, Venue
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.messages import Toast, is_private
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Press
from bot.telegram.screens.scene import Scene
from bot.ui.wording.texts import Texts


def person_of(user: User) -> Person:
    return Person(user.id, user.first_name, user.last_name or "")


def venue_at(place: Place, chat_title: str | None) -> Venue:
    """Of a table that is opened from there."""
    return (Practice if is_private(place.chat_id) else Group)(place, chat_title or "")


async def as_admin(inquiries: Inquiries, sender: Actor, venue: Venue) -> Actor | None:
    """The sender with that right, if Telegram says that they have it there."""
    if not venue.group_id:
        return None
    if (is_admin := await inquiries.is_admin(venue.group_id, sender.id)) is None:
        raise Denied(Denial.ADMIN_UNKNOWN)
    return replace(sender, admin_of=venue.group_id) if is_admin else None


@dataclass(frozen=True)
class Request:
    sender: Actor
    chat_id: int
    texts: Texts
    receipt: Receipt

    @property
    def in_private(self) -> bool:
        return is_private(self.chat_id)

    @property
    def group_id(self) -> int | None:
        return None if self.in_private else self.chat_id


@dataclass(frozen=True)
class Typed(Request):
    """A command."""

    name: str
    venue: Venue
    argument: str
    game: str | None  # that the command, or its argument, names


@dataclass(frozen=True)
class Tap(Request):
    query: CallbackQuery
    press: Press
    service: TableService

    @property
    def message(self) -> MaybeInaccessibleMessageUnion:
        if not self.query.message:
            raise Denied(Denial.STALE_BUTTON)
        return self.query.message

    @property
    def table(self) -> Table:
        """A table's buttons are in its own chat and in private ones, and nowhere else."""
        table = self.service.tables.get(self.press.table_id)
        if self.chat_id not in (table.place.chat_id, self.sender.id) or not self.query.message:
            raise Denied(Denial.STALE_BUTTON)
        return table

    @property
    def seat(self) -> int:
        return self.table.seats.number_of(self.sender.id)

    async def submit(self, step: Step, by: Actor | None = None) -> Change:
        return await self.service.submit(self.table.id, step, by or self.sender, self.receipt)

    def say(self, said: str) -> Toast:
        return toasts.toast(self.texts(f"toast-{said}", side=self.press.number))

    def scene(self) -> Scene:
        return Scene(self.texts, view_of(self.table, self.table.seats.find(self.sender.id)))

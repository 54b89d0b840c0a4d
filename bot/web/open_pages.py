"""All the open pages, and which table each is given."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager

from bot.platform.tasks import now
from bot.tables.service.meant_tables import Meant, Sign
from bot.tables.table import Change, Table
from bot.tables.tournament import TournamentChange
from bot.ui.shared import Shared
from bot.web.drawing.listing import awaited_at
from bot.web.open_page import OpenPage
from bot.web.reader import Reader
from bot.web.refusals import TurnedAway, Why

SOCKETS_A_USER = 8


class OpenPages:
    def __init__(self, shared: Shared) -> None:
        self._shared, self._service = shared, shared.service
        self._meant = shared.attention.meant
        # By chat, so that a page whose table has closed hears of the one that follows it.
        self._in_chat: dict[int, list[OpenPage]] = defaultdict(list)
        self._chat_of: dict[OpenPage, int] = {}
        self._watching: dict[int, set[Reader]] = defaultdict(set)  # by chat
        self._watched_by: dict[Reader, Collection[int]] = {}
        self._of_user: dict[int, list[Reader]] = defaultdict(list)
        shared.service.table_changed.subscribe(self.on_change)
        shared.service.tournament_changed.subscribe(self.on_tournament_change)
        shared.timers.deadline_moved.subscribe(self._redraw)
        shared.languages.was_chosen.subscribe(self._tell)
        self._meant.noted.subscribe(self.on_meant)

    def named(self, address: str) -> Table | None:
        """Return the live table that an address names. Rights to it have yet to be checked."""
        return self._live(int(address, 16)) if re.fullmatch("[0-9a-f]{1,15}", address) else None

    async def likeliest(self, reader: Reader, *, or_own: bool) -> Table | None:
        """Return the table whose link the reader has just followed, or if asked, one of theirs."""
        meant, own = (
            self._meant.of(reader.person.id),
            self._service.tables.of_player(reader.person.id),
        )
        is_likeliest = meant and (meant.sign is Sign.NAMED or (or_own and not own))
        if meant and is_likeliest and (table := await self.if_allowed(reader, meant.table_id)):
            return table
        last = meant.table_id if meant else None
        return max(own * or_own, key=lambda t: (t.is_in_play, t.id == last, t.id), default=None)

    async def if_allowed(self, reader: Reader, table_id: int) -> Table | None:
        """Return that table if it is live and they may see it, by the check that a page passes."""
        if table := self._live(table_id):
            try:
                await OpenPage(self._shared, reader, table).check_rights()
            except TurnedAway as refusal:
                if refusal.why is not Why.UNSURE:  # so that Telegram is not asked again and again
                    self._meant.settle(reader.person.id, table_id)
                return None
        return self._live(table_id)

    @contextmanager
    def keeping(self, reader: Reader) -> Iterator[None]:
        """Tell a reader of every change that concerns them, for the length of the block."""
        user_id = reader.person.id
        if len(self._of_user.get(user_id, ())) >= SOCKETS_A_USER:
            raise TurnedAway(Why.TOO_MANY)
        self._of_user[user_id].append(reader)
        try:
            yield
        finally:
            self.move(reader, None)
            self.watch(reader, ())
            self._of_user[user_id].remove(reader)
            if not self._of_user[user_id]:
                del self._of_user[user_id]

    def move(self, reader: Reader, table: Table | None) -> None:
        """Take a reader to a table, or away from theirs. Rights to it have yet to be checked."""
        old, new = reader.page, OpenPage(self._shared, reader, table) if table else None
        reader.page, reader.others_have_changed = new, True
        if reader not in self._of_user.get(reader.person.id, ()):  # They get one frame only.
            return
        if old:
            self._unfile(old)
            old.look_away()
            self._redraw(old.table)
        if new:
            self._meant.settle(reader.person.id, new.table.id)
            self._file(new)
            self._redraw(new.table)

    def watch(self, reader: Reader, chats: Collection[int]) -> None:
        """Tell a reader of changes to the tables and tournaments of these chats, and no others."""
        for chat_id in self._watched_by.pop(reader, ()):
            self._watching[chat_id].discard(reader)
            if not self._watching[chat_id]:
                del self._watching[chat_id]
        if chats and reader in self._of_user.get(reader.person.id, ()):
            self._watched_by[reader] = chats
            for chat_id in chats:
                self._watching[chat_id].add(reader)

    def seats_on_page(self, table: Table) -> list[int]:
        """List the seats whose people have the table open.

        Whether they are looking is not used. That depends on whose turn it is, which may be secret.
        """
        return [
            number
            for number, seat in table.seats.players()
            for readers in [self._of_user.get(seat.person.id, ())]
            if any(own.page and own.page.table.id == table.id for own in readers)
        ]

    def others(self, reader: Reader) -> list[Table]:
        """List the reader's other tables, and then the rest of those in their table's group."""
        tables, user_id, here = self._service.tables, reader.person.id, reader.page
        found = [
            t for t in tables.knowing(user_id) if t.has_player(user_id) or t.queue.has(user_id)
        ]
        if here and (group_id := here.table.venue.group_id):
            found += tables.in_chat(group_id)
        return list({t.id: t for t in found if not here or t.id != here.table.id}.values())

    def meant_by_raising(self, reader: Reader, unused_seconds: float) -> list[int]:
        """List the tables that may be meant instead, when a page has been brought to the front."""
        meant, page = self._meant.of(reader.person.id), reader.page
        if meant and meant.at > now() - unused_seconds and self._live(meant.table_id):
            return [] if page and meant.table_id == page.table.id else [meant.table_id]
        if not page or not page.table.is_over:
            return []
        going_on = [table for table in self.others(reader) if not table.is_over]
        own = [table for table in going_on if table.has_player(reader.person.id)]
        return [table.id for table in own or (going_on if page.table.closed else ())]

    def on_change(self, change: Change) -> None:
        before, table = change
        chat_id = (before or table).place.chat_id
        for page in tuple(self._in_chat.get(chat_id, ())):
            page.follow(change)
            if page.table.place.chat_id != chat_id:  # a group has become a supergroup
                self._unfile(page)
                self._file(page)
        if before and _listing(before) == _listing(table):
            is_read = any(person.id in self._of_user for person in table.people())
            for user_id in awaited_at(before) ^ awaited_at(table) if is_read else ():
                self._tell(user_id, unless_at=table.id)
            return
        for page in self._in_chat.get(table.place.chat_id, ()):
            page.reader.note_other_tables()
        self._tell_watchers(table.place.chat_id)
        for person in (person for own in filter(None, change) for person in own.people()):
            self._tell(person.id)
        for person in change.newly_seated:
            self._meant.note(person.id, table.id, Sign.SEATED)

    def on_tournament_change(self, change: TournamentChange) -> None:
        self._tell_watchers(change.after.place.chat_id)
        for user_id in {person.id for own in filter(None, change) for person in own.people()}:
            self._tell(user_id)

    def _redraw(self, table: Table) -> None:
        for page in self._in_chat.get(table.place.chat_id, ()):
            if page.table.id == table.id:
                page.reader.has_news.set()

    def on_meant(self, user_id: int, meant: Meant) -> None:
        for reader in self._of_user.get(user_id, ()):
            if not (page := reader.page):
                if meant.sign is not Sign.TAPPED:
                    reader.go_to(meant.table_id)
            elif meant.sign is Sign.SEATED and (seconds := page.seconds_to_read):
                page.next_table_id = meant.table_id
                self._shared.tasks.later(seconds, self._lead_on, page)
            elif page.table.id != meant.table_id and page.gives_way_to(meant.sign):
                reader.go_to(meant.table_id)

    def _lead_on(self, page: OpenPage) -> None:
        """Take a reader from a result to their next table, once no screen is open over it."""
        if page.reader.page is not page or not self._live(page.next_table_id):
            return
        if page.reader.screen:
            self._shared.tasks.later(1, self._lead_on, page)
        else:
            page.reader.go_to(page.next_table_id)

    def _tell_watchers(self, chat_id: int) -> None:
        for reader in self._watching.get(chat_id, ()):
            reader.is_screen_stale = True
            reader.has_news.set()

    def _tell(self, user_id: int, unless_at: int = 0) -> None:
        for reader in self._of_user.get(user_id, ()):
            if not reader.page or reader.page.table.id != unless_at:
                reader.note_other_tables()

    def _live(self, table_id: int) -> Table | None:
        table = self._service.tables.find(table_id)
        return table if table and not table.closed else None

    def _file(self, page: OpenPage) -> None:
        self._chat_of[page] = chat_id = page.table.place.chat_id
        self._in_chat[chat_id].append(page)

    def _unfile(self, page: OpenPage) -> None:
        self._in_chat[chat_id := self._chat_of.pop(page)].remove(page)
        if not self._in_chat[chat_id]:
            del self._in_chat[chat_id]


def _listing(table: Table) -> Hashable:
    """Return all that decides whose list of tables this one is in, and how, but for its turn."""
    people = tuple(seat.person.id for _, seat in table.seats.players())
    stage = bool(table.match), table.is_finished, table.paused, table.closed
    return table.venue, table.number, table.game, table.host, stage, people, table.queue

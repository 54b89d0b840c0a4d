"""What may be asked about a shuffle."""

import re
from dataclasses import replace

from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import AnyDenial, Denial, Denied
from bot.tables.storage import matches
from bot.tables.table import Table
from bot.ui.requests import Press, Showing

FEWEST_DIGITS, MOST_DIGITS = 4, 20  # A shorter number after a command names a table.
# Only digits are taken, or this would be a way to write to strangers.
LUCKY_NUMBER = re.compile(rf"[0-9]{{{FEWEST_DIGITS},{MOST_DIGITS}}}")


class FairDenial(AnyDenial):
    NOT_A_LUCKY_NUMBER = "not-a-lucky-number"
    NO_TABLE_FOR_A_NUMBER = "no-table-for-a-number"
    NOTHING_TO_SHUFFLE = "nothing-to-shuffle"


class NameLuckyNumber(Step, code="lucky"):
    digits: str
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if not LUCKY_NUMBER.fullmatch(self.digits):
            raise Denied(FairDenial.NOT_A_LUCKY_NUMBER)
        # Any change to a paused or finished table would put off its closing.
        if (table.match and not table.is_running) or table.exercise:
            raise Denied(FairDenial.NOTHING_TO_SHUFFLE)
        number = table.seats.number_of(context.by.id)
        return table.with_seat(number, replace(table.seats.at(number), lucky_number=self.digits))


class ShowShuffle(Showing, code="fair"):
    """Explains the shuffle, with a deal of the match that is its subject, or else the latest."""

    deal_number: int = 0  # or 0 for the last one that is over
    roles = (Role.MEMBER, Role.NAMED)

    async def authorize(self, press: Press) -> None:
        """Allow it in the match's own group, and anywhere to those who have sat in it."""
        service, match_id, user_id = press.service, press.subject_id, press.sender.id
        live, row = service.tables.find(match_id), await matches.find(service.database, match_id)
        chat_id = live.place.chat_id if live else row["chat_id"] if row else None
        if not match_id or chat_id == press.chat_id or (live and live.knows(user_id)):
            return
        if not await matches.has_sat_in(service.database, match_id, user_id):
            raise Denied(Denial.STALE_BUTTON)

"""The page's commands, turned into the service's. Each is carried out once, however often it comes."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence

from bot.computers.players import ComputerPlayers
from bot.runtime.tasks import Tasks
from bot.storage import receipts
from bot.storage.database import Database, StorageError
from bot.storage.receipts import PAGE_PREFIX, RECEIPTS_KEPT, Receipt
from bot.tables import commands
from bot.tables.denials import Denial, Denied
from bot.tables.phrases import Phrase
from bot.tables.projection import view_of
from bot.tables.remarks import heard
from bot.tables.rights import Step
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.ui.narration.advice import hint_text
from bot.ui.narration.answers import denial_text, refusal_text
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from bot.web.drawing.play import position
from bot.web.open_page import OpenPage
from bot.web.wire import Answer, Command
from kozel_core import Card, Illegal, Malformed, Move, Reason, Refusal, Verb, parse_action
from kozel_core.model.questions import OfferKind

log = logging.getLogger(__name__)

_PLAIN: dict[str, Step] = {
    "come-back": commands.ComeBack(),
    "resume": commands.Resume(),
    "mute": commands.MuteRemarks(muted=True),
    "unmute": commands.MuteRemarks(muted=False),
    "lessons-on": commands.SwitchLessons(on=True),
    "lessons-off": commands.SwitchLessons(on=False),
    "resign": commands.Resign(),
    "agree-to-resign": commands.AgreeToResign(),
    "stop": commands.AskToStop(),
    "play-on": commands.PlayOn(),
    "leave": commands.Leave(),
    "rematch": commands.WantRematch(),
    "mix": commands.WantRematch(mix=True),
    "sit": commands.Sit(),
    "computer": commands.SeatComputer(),
    "start": commands.Start(),
    "queue": commands.JoinQueue(),
    "unqueue": commands.LeaveQueue(),
}
_WAYS_OUT = ("resign", "agree-to-resign", "stop", "leave")
_VERBS = {OfferKind.RETURN: Verb.RETURN, OfferKind.COMBINATION: Verb.LAY}


def answer(command: Command, text: str = "", *, done: bool, cards: Sequence[Card] = ()) -> Answer:
    shown = [str(card) for card in cards]
    return Answer(type="answer", id=command.id, done=done, text=plain(text), cards=shown)


def excuse(command: Command, texts: Texts, error: Exception) -> Answer:
    if isinstance(error, Denied):
        denial = error.denial
    elif isinstance(error, StorageError):
        denial = Denial.NOT_SAVED
    else:
        log.error("a page's command failed", exc_info=error)
        denial = Denial.BROKEN
    is_late = denial in (Denial.OLD_DEAL, Denial.NO_TABLE)  # the chat's words name its buttons
    return answer(
        command, texts("page-late") if is_late else denial_text(texts, denial), done=False
    )


class PageCommands:
    def __init__(
        self, service: TableService, database: Database, computers: ComputerPlayers, tasks: Tasks
    ) -> None:
        self._service = service
        self._database = database
        self._computers = computers
        self._tasks = tasks
        self._done: dict[str, None] = {}  # receipts, oldest first

    async def load(self) -> None:
        self._done = dict.fromkeys(await receipts.latest_receipts(self._database, of_page=True))

    async def carry_out(self, page: OpenPage, command: Command, texts: Texts) -> Answer:
        """It outlives its socket: a commit cut short would leave memory behind the disk."""
        work = self._tasks.spawn(self._carry_out(page, command, texts), "a page's command")
        return await asyncio.shield(work)

    async def _carry_out(self, page: OpenPage, command: Command, texts: Texts) -> Answer:
        try:
            if command.name == "hint":
                return await self._hint(page, command, texts)
            return await self._submit(page, command, texts)
        except Exception as error:
            return excuse(command, texts, error)

    async def _submit(self, page: OpenPage, command: Command, texts: Texts) -> Answer:
        receipt, table_id = _receipt(page.person.id, command), page.table.id
        if receipt.text in self._done:
            return answer(command, done=True)
        if command.table != f"{table_id:x}":
            raise Denied(Denial.NO_TABLE)
        step = _step(page, command)

        def is_new() -> bool:
            """Under the table's lock: its twin may have come first by another socket."""
            if receipt.text in self._done:
                return False
            if _has_passed(page, command, step):
                raise Denied(Denial.OLD_DEAL)
            return True

        try:
            before, table = await self._service.submit(
                table_id, step, page.actor, receipt, if_still=is_new
            )
        except Illegal as illegal:
            action = step.action if isinstance(step, commands.Act) else None
            tried = action.cards if isinstance(action, Move) else ()
            narrator = Narrator(texts, view_of(page.table, page.seat))
            return answer(command, refusal_text(narrator, illegal.refusal, tried), done=False)
        if receipt.stored:
            self._remember(receipt)
        is_unplayed = isinstance(step, commands.Act) and before and before.match is table.match
        if is_unplayed and receipt.stored:
            return answer(command, texts("toast-came-back"), done=False)
        return answer(command, _word_after(command, table, texts), done=True)

    async def _hint(self, page: OpenPage, command: Command, texts: Texts) -> Answer:
        table = page.table
        seat = table.seats.number_of(page.person.id)
        table.match_in_play()
        if not table.is_solo:
            raise Denied(Denial.NO_HINTS)
        narrator = Narrator(texts, view_of(table, seat))
        if narrator.view.turn != seat:
            refusal = Refusal(Reason.NOT_YOUR_TURN)
            return answer(command, refusal_text(narrator, refusal), done=False)
        hint = await self._computers.hint(narrator.view, (table.id, table.decision))
        return answer(command, hint_text(narrator, hint), done=True, cards=hint.move.cards)

    def _remember(self, receipt: Receipt) -> None:
        self._done[receipt.text] = None
        if len(self._done) >= RECEIPTS_KEPT + 1000:
            self._done = dict.fromkeys(list(self._done)[-RECEIPTS_KEPT:])
            self._database.note("old page receipts", receipts.drop_old_receipts(of_page=True))


def _receipt(user_id: int, command: Command) -> Receipt:
    """Hashed, so that it keeps nothing of someone who asks to be forgotten."""
    named = f"{user_id} {command.id}".encode()
    return Receipt(PAGE_PREFIX + hashlib.blake2b(named, digest_size=12).hexdigest())


def _step(page: OpenPage, command: Command) -> Step:
    table, text = page.table, command.text
    if command.name in ("play", "act"):
        read_in, read = page.lessons_read
        lessons_read = read if read_in == command.position else None
        return _act(table, table.seats.number_of(page.person.id), command, lessons_read)
    if command.name == "remark" and text in list(Phrase):
        return commands.SayRemark(Phrase(text))
    if command.name in ("take", "free") and text.isdigit() and int(text) < len(table.seats):
        if command.name == "take":
            return commands.TakeOver(int(text))
        if seat := table.seats[int(text)]:
            return commands.FreeSeat(seat.person.id)
    if command.name in _PLAIN:
        return _PLAIN[command.name]
    raise Denied(Denial.STALE_BUTTON)


def _act(table: Table, seat: int, command: Command, lessons_read: int | None) -> commands.Act:
    table.match_in_play()
    deal, _, rest = command.position.partition("/")
    offer = rest.partition("/")[2]
    if not deal.isdigit():
        raise Denied(Denial.STALE_BUTTON)
    verb = next((verb for kind, verb in _VERBS.items() if kind == offer), Verb.PLAY)
    written = f"{verb} {command.text}" if command.name == "play" else command.text
    try:
        return commands.Act(int(deal), parse_action(f"{seat} {written}"), "", lessons_read)
    except Malformed:
        raise Denied(Denial.STALE_BUTTON) from None


def _has_passed(page: OpenPage, command: Command, step: Step) -> bool:
    """What was held up on a poor link must not answer a later trick, or give up a later deal."""
    table = page.table
    if command.name in _WAYS_OUT and table.is_in_play and page.seat is not None:
        return command.position.partition("/")[0] != str(table.match_in_play().deal.number)
    action = step.action if isinstance(step, commands.Act) else None
    if not isinstance(action, Move) or action.optional or page.seat is None:
        return False
    if table.seats.at(page.seat).misses:  # then it only brings them back
        return False
    return command.position != position(table.match_in_play().view(page.seat))


def _word_after(command: Command, table: Table, texts: Texts) -> str:
    """For what the table itself does not show."""
    if (
        command.name == "remark"
        and table.history.remarks
        and table.history.remarks[-1] not in heard(table)
    ):
        return texts("toast-remark-waits")
    return ""

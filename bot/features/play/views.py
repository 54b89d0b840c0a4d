"""The choices in a match and after it. Each front end shows the cards in its own way."""

from collections.abc import Iterable, Iterator

from bot.features.play.breaks import TakeBreak
from bot.features.play.commands import Act, ComeBack, FreeSeat, Leave, Resume, TakeOver
from bot.features.play.rematch import WantRematch
from bot.features.play.stopping import AgreeToResign, AskToStop, PlayOn, Resign
from bot.features.play.talking import MuteRemarks, SayRemark
from bot.tables.phrases import Phrase
from bot.ui.narration.halts import concerns_viewer
from bot.ui.narration.outcome import rematch_line
from bot.ui.narration.prompt import warning
from bot.ui.screens import Choice, Confirmation, Style
from bot.ui.sections import Section, Viewer, Views
from kozel_core import Verb, Wink
from kozel_core.rules import signals

VIEWS = Views()
SHORTEST_STREAK = 2


def _is_playing(viewer: Viewer) -> bool:
    return viewer.own_seat is not None and bool(viewer.table.view) and not viewer.table.is_finished


@VIEWS.choices(Section.ANSWERS)
def answers(viewer: Viewer) -> Iterable[Choice | None]:
    """Offer each way of answering a private offer, and one for each kind of combination."""
    if not _is_playing(viewer) or not (offer := viewer.view.questions.own):
        return ()
    view, found = viewer.view, dict[str, Choice | None]()
    for move in view.awaited_moves:
        if move.verb is not Verb.RETURN:
            kind = view.rules.combination(move.cards, view.trump_suit) if move.cards else ""
            label = viewer.texts(f"button-{move.verb}", combination=str(kind))
            style: Style = None if move.verb in (Verb.PASS, Verb.SKIP_CUT) else "primary"
            # «Пас» names its question, or a double tap would decline the next one too.
            command = Act(view.number, move, offer, viewer.table.own_moves_missed)
            found.setdefault(label, viewer.offer(label, command, style))
    return found.values()


@VIEWS.choices(Section.CALLS)
def calls(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer calls and claims. A false one loses, so it is confirmed, unless time is short."""
    for move in viewer.view.optional_moves if _is_playing(viewer) else ():
        sure = Confirmation(warning(viewer, move.verb), viewer.texts(f"button-{move.verb}-sure"))
        label = viewer.texts(f"button-{move.verb}", target=viewer.rules.target)
        confirm = None if viewer.view.street.waiting else sure
        yield viewer.offer(label, Act(viewer.view.number, move), confirm=confirm)


@VIEWS.choices(Section.SIGNALS)
def winks(viewer: Viewer) -> Iterator[Choice | None]:
    if (seat := viewer.own_seat) is not None and _is_playing(viewer) and not viewer.view.blind:
        for signal in viewer.view.palette:
            yield viewer.key(f"signal-{signal}", Act(viewer.view.number, Wink(seat, signal)))


def who_sees_signals(viewer: Viewer) -> str:
    readers = len(signals.audience(viewer.rules, viewer.own_seat or 0))
    is_open = readers == viewer.rules.players
    return viewer.texts("signal-audience", readers="all" if is_open else readers)


def can_talk(viewer: Viewer) -> bool:
    table = viewer.table
    return viewer.own_seat is not None and bool(table.view) and not (table.is_solo or table.closed)


@VIEWS.choices(Section.REMARKS)
def phrases(viewer: Viewer) -> Iterator[Choice | None]:
    if can_talk(viewer):
        yield from (viewer.offer(viewer.texts(f"phrase-{own}"), SayRemark(own)) for own in Phrase)
        is_muted = viewer.table.mutes_remarks
        yield viewer.key("unmute" if is_muted else "mute", MuteRemarks(not is_muted))


def has_breaks(viewer: Viewer) -> bool:
    table = viewer.table
    return _is_playing(viewer) and not (table.has_onlookers or table.is_practice or table.is_slow)


@VIEWS.choices(Section.BREAK)
def taking_a_break(viewer: Viewer) -> Iterator[Choice | None]:
    if has_breaks(viewer):
        yield viewer.key("break", TakeBreak())


@VIEWS.lines(Section.BREAK)
def on_a_break(viewer: Viewer) -> list[str]:
    seats = enumerate(viewer.table.seats)
    away = [
        viewer.name(n)
        for n, s in seats
        if s and s.is_on_break and not s.left and n != viewer.own_seat
    ]
    return [viewer.texts("on-a-break", names=", ".join(away))] if away else []


@VIEWS.choices(Section.REQUEST)
def consent(viewer: Viewer) -> Iterator[Choice | None]:
    if not (proposal := viewer.table.proposal):
        return
    if proposal.to_resign:
        yield viewer.key("resign-agree", AgreeToResign(), "danger", _sure(viewer, "resign"))
    else:
        yield viewer.key("stop-agree", AskToStop(), "danger", _sure(viewer, "stop"))
    yield viewer.key("play-on", PlayOn())


@VIEWS.choices(Section.RESUMING)
def resuming(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer to resume a paused table, and on the page, to come back after a missed turn."""
    if viewer.table.paused:
        yield viewer.key("resume", Resume(), "success")
    elif viewer.table.own_misses and viewer.is_on_page and _is_playing(viewer):
        yield viewer.offer(viewer.texts("page-come-back"), ComeBack(), "primary")


@VIEWS.choices(Section.OPEN_SEATS)
def open_seats(viewer: Viewer) -> Iterator[Choice | None]:
    return (_take(viewer, n) for n, seat in enumerate(viewer.table.seats) if seat and seat.left)


@VIEWS.choices(Section.COMPUTERS_SEATS)
def computers_seats(viewer: Viewer) -> Iterator[Choice | None]:
    seats = enumerate(viewer.table.seats)
    return (_take(viewer, n) for n, seat in seats if seat and seat.person.is_computer)


@VIEWS.choices(Section.FREEING)
def freeing_absent(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer the seats of those who have gone quiet, or who hold up a company's rematch."""
    table, own = viewer.table, viewer.own_seat
    if table.is_public:  # There the bot frees such a seat by itself.
        return
    waits_for_rematch = table.company_id and own is not None and viewer.seat(own).wants_rematch
    for number, seat in enumerate(table.seats if table.view else ()):
        if not seat or seat.left or seat.person.is_computer or number == own:
            continue
        if waits_for_rematch if table.is_finished else seat.looks_absent:
            yield free_choice(viewer, seat.person.id)


def free_choice(viewer: Viewer, user_id: int) -> Choice | None:
    label = viewer.texts("button-free-one", name=viewer.name_of(user_id))
    sure = Confirmation(viewer.texts("page-free-sure", name=viewer.name_of(user_id)))
    return viewer.offer(label, FreeSeat(user_id), confirm=sure)


@VIEWS.choices(Section.LEAVING)
def ways_out(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer to leave, stop or resign. The page has room for longer labels than the chat."""
    texts, table, is_long = viewer.texts, viewer.table, viewer.is_on_page
    if not table.view:
        return
    is_about_resigning = table.proposal and table.proposal.to_resign
    is_asked = is_about_resigning and concerns_viewer(viewer)
    if not table.is_finished and viewer.own_seat is not None and not is_asked:
        yield viewer.offer(texts("page-resign"), Resign(), confirm=_sure(viewer, "resign"))
    if not table.is_finished and (not table.proposal or is_about_resigning):
        name = "stop-agree" if is_long else "stop"
        yield viewer.key(name, AskToStop(), confirm=_sure(viewer, "stop"))
    if not table.is_practice:
        people = sum(bool(s and not (s.left or s.person.is_computer)) for s in table.seats)
        when = "finished" if table.is_finished else "last" if people == 1 else "playing"
        label = texts("page-leave" if is_long else "button-leave")
        sure = Confirmation(texts("page-leave-sure", when=when))
        yield viewer.offer(label, Leave(), confirm=sure)


@VIEWS.choices(Section.NEXT)
def rematches(viewer: Viewer) -> Iterator[Choice | None]:
    table = viewer.table
    if table.is_finished and not table.vacancies and not table.is_public:
        yield viewer.key("rematch", WantRematch(), "success")
        yield None if table.is_solo else viewer.key("mix", WantRematch(mix=True))


@VIEWS.lines(Section.NEXT)
def rematch_lines(viewer: Viewer) -> list[str]:
    table = viewer.table
    is_asked = not (table.closed or table.vacancies or table.is_public or table.exercise)
    return [rematch_line(viewer)] if is_asked else []


def streak_line(viewer: Viewer) -> str:
    seats = {n: seat for n, seat in enumerate(viewer.table.seats) if seat and not seat.left}
    wins = max((seat.streak for seat in seats.values()), default=0)
    if wins < SHORTEST_STREAK:
        return ""
    holders = viewer.listed([viewer.name(n) for n, seat in seats.items() if seat.streak == wins])
    return viewer.texts("streak", names=holders, wins=wins)


def _take(viewer: Viewer, seat: int) -> Choice | None:
    if not viewer.table.view:
        return None
    return viewer.offer(viewer.texts("button-take", player=viewer.player(seat)), TakeOver(seat))


def _sure(viewer: Viewer, what: str) -> Confirmation:
    return Confirmation(viewer.texts(f"page-{what}-sure"))

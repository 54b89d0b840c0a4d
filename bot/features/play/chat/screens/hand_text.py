"""The text of a hand, in as much detail as a small screen has room for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import parts
from bot.features.play.views import who_sees_signals
from bot.ui.narration import meanwhile, names, options, pack, talk, trick
from bot.ui.narration.fit import fits, unbroken
from bot.ui.narration.halts import forfeit_line, stand_in_line, stop_line
from bot.ui.narration.narrator import chat_name
from bot.ui.narration.prompt import prompt
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import capitalised
from bot.ui.wording.texts import Texts, fitting
from kozel_core.model.results import RecordKind
from kozel_core.rules import Showing

SIGNALS_SHOWN = 8
SHORTEST_TITLE = 4  # Fewer letters would not tell one chat from another.


def versions(
    viewer: Viewer,
    draft: Draft,
    *,
    in_group: bool,
    group_is_slow: bool,
    lags: bool,
    due_at: float | None,
) -> Iterator[str]:
    """Yield the hand's whole text, and then shorter and shorter ones, for a small screen."""
    texts, view = viewer.texts, viewer.view
    opening, last_trick = trick.opening_lines(viewer), trick.last_trick_line(viewer)
    # The first signals are the first to be left out, so a request for this lead comes last.
    signals = sorted(view.signals, key=partial(talk.is_to_be_answered, viewer))
    fresh = [talk.signal_line(viewer, seen) for seen in signals if talk.is_fresh(viewer, seen)]
    said, missed = talk.remark_lines(viewer, talk.fresh_remarks(viewer)), meanwhile.lines(viewer)
    slow = texts("group-is-slow") if group_is_slow else ""
    forfeit, stand_in = forfeit_line(viewer), stand_in_line(viewer, view.number)
    is_awaited = view.turn == view.seat and not viewer.table.paused
    due = parts.due_line(viewer, due_at) if is_awaited else ""
    starting = viewer.is_first_played(view.number) and not view.tricks
    in_force = options.in_force_line(texts, viewer.rules, beside_record=True) if starting else ""
    is_signalling = draft.palette_open and viewer.has_choices(Section.SIGNALS)
    swap, cut, open_hands = (
        talk.swap_line(viewer),
        talk.cut_line(viewer),
        trick.open_hand_lines(viewer),
    )
    facts, standing, where = pack.lines(viewer), _standing_lines(viewer), _where(viewer, in_group)
    plays, lessons = trick.trick_lines(viewer), viewer.lines(Section.LESSONS)[:1]
    on_top = [stop_line(viewer), prompt(viewer, draft.confirming), due, forfeit]
    on_top += (*viewer.lines(Section.BREAK), *viewer.lines(Section.EXERCISE))

    def text(plays: list[str], without: Sequence[str] = ()) -> str:
        blocks = [
            [*on_top, *plays, *open_hands],
            [*fresh[-SIGNALS_SHOWN:], *said, swap, cut],
            lessons,
            missed,
            [
                *([] if missed else [*opening, last_trick]),
                *facts,
                *standing,
                in_force,
                stand_in,
                slow,
                where,
                who_sees_signals(viewer) if is_signalling else "",
            ],
        ]
        # If the message is too long for Telegram, these lines are dropped, in this order.
        spare = [in_force, *opening, slow, *said, *fresh[:-2], *missed[1:], *missed[:1], last_trick]
        kept = ([line for line in block if line not in without] for block in blocks)
        return fitting(*kept, spare=[*spare, forfeit])

    yield text(plays)
    dropped: list[str] = []
    is_fixed = viewer.rules.dealing.show is Showing.NONE  # then the trumps are no news
    for lines in ([stand_in], opening[:1] * bool(view.results), facts[:1] * is_fixed):
        yield text(plays, dropped := [*dropped, *lines])
    short = [trick.short_trick_line(viewer) if view.trick or not missed else ""]
    lesser = [said, fresh[:-2], standing, [in_force, *opening]]
    # A hand that is drawn only on its turn has not shown how the last trick ended.
    lesser.insert(len(lesser) if lags else 0, [last_trick])
    for lines in ([], *lesser):
        yield text(short, dropped := [*dropped, *lines])
    if is_signalling:  # All of this is back as soon as the signals are folded.
        yield text(short, dropped := [*dropped, *fresh, *lessons, *facts[1:], swap])
    yield text(short, dropped).replace("\n\n", "\n")


def _where(viewer: Viewer, in_group: bool) -> str:
    title, deal = "" if in_group else viewer.table.title, trick.deal_name(viewer)
    return _footer(viewer.texts, title, viewer.table_name(), viewer.rules.id, deal)


@lru_cache(maxsize=1024)
def _footer(texts: Texts, title: str, table: str, game: str, deal: str) -> str:
    """Say in one line which table and deal this is. The game, and then the chat, make room."""
    widths = range(names.TITLE_WIDTH, SHORTEST_TITLE - 1, -1) if title else ()
    ways = [
        (chat_name(texts, title), table, texts(f"game-{game}"), deal),
        *((chat_name(texts, names.clean(title, width)), table, deal) for width in widths),
        (table, deal),
    ]
    lines = [" · ".join(filter(None, way)) for way in ways]
    return f"<i>{next(filter(fits, lines), lines[-1])}</i>"


def _standing_lines(viewer: Viewer) -> list[str]:
    """Word the score. Two sides fit on one line, ours first; more sides need their marks."""
    texts, view, kind = viewer.texts, viewer.view, viewer.rules.record_kind
    if len(viewer.sides) > 2:
        return trick.standing_lines(viewer)
    record = () if kind is RecordKind.NONE else view.record
    goal = {"target": viewer.rules.target, "bank": viewer.rules.stake * viewer.rules.players}
    line = " · ".join(
        texts(f"hand-{name}", kind=kind.value, score=_ours_first(viewer, own), **goal)
        for name, own in (("record", record), ("points", view.points))
        if own
    )
    return [capitalised(line), viewer.sets_line(view.sets)]


def _ours_first(viewer: Viewer, numbers: Sequence[int]) -> str:
    return unbroken(" : ".join(str(numbers[side]) for side in viewer.sides))

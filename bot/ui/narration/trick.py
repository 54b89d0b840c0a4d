"""A deal in play, as the table message and the hands both describe it."""

from bot.tables.options import has_several_deals
from bot.ui.narration.fit import unbroken
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from kozel_core.model.results import RecordKind
from kozel_core.model.tricks import Play

MOST_WITH_A_LINE_EACH = 4


def deal_name(narrator: Narrator) -> str:
    view = narrator.view
    is_blind = view.blind and bool(view.opening_card)
    number = deal_number(narrator)
    kind = "plain" if not is_blind else "blind" if number == view.number else "blind-of"
    return narrator.texts("deal-name", deal=number, kind=kind)


def deal_number(narrator: Narrator) -> str | int:
    """Return the deal's number. In a fixture of a set length, add how many deals there are."""
    view, fixture = narrator.view, narrator.table.fixture
    left = fixture.deals_left(view.results) if fixture else None
    if left is None or not has_several_deals(narrator.rules):
        return view.number
    last = view.number + left - 1  # a deal that was thrown in puts it off
    return narrator.texts("deal-of", deal=view.number, deals=last, extra=int(left <= 0))


def opening_lines(narrator: Narrator) -> list[str]:
    """Return what is worth saying only until the first trick has been taken."""
    view, texts = narrator.view, narrator.texts
    if view.tricks:
        return []
    recaps = (outcome(narrator, result, recap=True) for result in view.results[-1:])
    last = [texts("last-deal", outcome=recap) for recap in recaps]
    return last + [texts("side-swapped", side=side) for side in view.swapping.sides]


def open_hand_lines(narrator: Narrator) -> list[str]:
    rules = narrator.rules
    return [
        narrator.texts(
            "own-open-hand" if seat == narrator.own_seat else "open-hand",
            name=narrator.name(seat),
            cards=narrator.cards(cards),
            points=rules.head_start[rules.sides[seat]],
        )
        for seat, cards in narrator.view.open_hands
        if cards
    ]


def standing_lines(narrator: Narrator) -> list[str]:
    """Word the score with the sides' marks alone, since the trick's lines have their names."""
    view, has_record = narrator.view, narrator.rules.record_kind is not RecordKind.NONE
    record = f"{narrator.record_title()}: {narrator.by_side(view.record)}" if has_record else ""
    return [_points_line(narrator), record, narrator.sets_line(view.sets)]


def _points_line(narrator: Narrator) -> str:
    view = narrator.view
    shown = view.points and view.tricks
    return narrator.texts("points", sides=narrator.by_side(view.points)) if shown else ""


def lull_line(narrator: Narrator) -> str:
    """Say why nobody is on turn."""
    if narrator.view.street.waiting:
        return narrator.texts("waiting-for-calls")
    return narrator.texts("offer-open" if any(narrator.view.hand_sizes) else "shuffling")


def trick_lines(narrator: Narrator) -> list[str]:
    """Return a heading, and a line for each seat in playing order.

    A taken trick stays until the next lead, and who leads is then said under it. At a big table,
    those who have yet to play share a line.
    """
    view, texts = narrator.view, narrator.texts
    trick = view.all_tricks[-1] if view.all_tricks else None
    played = {play.seat: play for play in trick.plays} if trick else {}
    is_taken = bool(view.tricks) and not view.trick
    number = {"trick": len(view.tricks) + 1, "tricks": view.tricks_in_deal}
    lines, to_come = [texts("taken-trick") if is_taken else texts("trick-title", **number)], []
    for seat in narrator.rules.clockwise_from(trick.plays[0].seat if trick else view.opener):
        you = int(seat == narrator.own_seat)
        line = narrator.player(seat)
        if narrator.seat(seat).looks_absent:
            line += " " + texts("absent-mark")
        if seat in played:
            line += f" — {narrator.play(played[seat])}"
        if trick and seat == trick.winner and is_taken:
            counted = int(bool(view.points))
            line += " " + texts("took-trick", you=you, counted=counted, points=trick.points)
        elif trick and seat == trick.winner and len(played) > 1:
            line += " " + texts("taking-trick", you=you)
        is_to_play = seat == view.turn and not view.questions.is_open
        if is_to_play and not narrator.table.paused and not is_taken:
            line += " " + texts("to-follow" if view.trick else "to-lead", you=you)
        if seat in played or is_to_play or narrator.rules.players <= MOST_WITH_A_LINE_EACH:
            lines.append(line)
        else:
            to_come.append(unbroken(line))
    lines.append(" ".join(to_come))
    if trick and (sums := narrator.rules.trick_sums(view.ranking, trick.plays, trick.suit)):
        lines.append(texts("trick-sums", sides=narrator.by_side(sums)))
    is_waiting = not (view.questions.is_open or narrator.table.paused)
    is_prompted = view.turn == view.seat and not narrator.table.own_misses
    if is_taken and is_waiting and view.turn is not None and not is_prompted:
        name, you = narrator.player(view.turn), int(view.turn == view.seat)
        lines.append(texts("next-lead", name=name, you=you))
    return lines


def short_trick_line(narrator: Narrator) -> str:
    """Give the open trick, or else the last one, in as little room as it goes."""
    view = narrator.view
    if view.trick:
        return " · ".join(unbroken(_short_play(narrator, play)) for play in view.trick.plays)
    points = bool(view.points)
    return narrator.taken("last-trick", view.tricks[-1], points=points) if view.tricks else ""


def _short_play(narrator: Narrator, play: Play) -> str:
    trick, line = narrator.view.trick, f"{narrator.player(play.seat)} {narrator.play(play)}"
    is_winning = trick and play.seat == trick.winner and len(trick.plays) > 1
    taking = narrator.texts("taking-trick", you=int(play.seat == narrator.own_seat))
    return f"{line} {taking}" if is_winning else line


def last_trick_line(narrator: Narrator) -> str:
    if not narrator.view.trick or not narrator.view.tricks:
        return ""
    return narrator.taken("last-trick", narrator.view.tricks[-1], points=bool(narrator.view.points))

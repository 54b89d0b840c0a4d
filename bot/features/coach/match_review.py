"""The review of a whole match: each player's accuracy, the moves that decided it, and the luck."""

from collections.abc import Sequence

from bot.features.coach.advice import advice_line, mistake_line
from bot.features.coach.commands import Review
from bot.features.coach.verdicts import JudgedDeal, by_player
from bot.features.coach.views import find_better
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.ui.narration.narrator import Narrator
from bot.ui.screens import Choice, Screen, keyboard, one_a_row
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core.computer.mistake import MOST_TOLD, Assessment, accuracy, mistakes_in
from kozel_core.review import gain_in
from kozel_core.rules.base import lead_of

LEAST_EDGE = 0.5  # in points of the record. The cards are called even below it.
LEAST_GAP = 3  # in percent of accuracy. The play is called even below it.
DEALS_IN_A_ROW, MOST_DEALS = 4, 24


def match_review(texts: Texts, judged: Sequence[JudgedDeal] | None, reader_id: int) -> Screen:
    title = texts("match-review-title")
    if not judged:
        said = texts("review-unjudged" if judged is None else "denied-deal-in-play")
        return Screen(paragraphs([title], [said]))
    if not any(deal.assessments for deal in judged):
        return Screen(paragraphs([title], [texts("match-review-no-choices")]))

    def narrator(table: Table) -> Narrator:
        return Narrator(texts, view_of(table, table.seats.find(reader_id)))

    narrators = [narrator(table) for table, _ in judged]
    mistakes = [(n, own) for n, deal in enumerate(judged) for own in mistakes_in(deal.assessments)]
    verdict, sides = narrators[-1].view.verdict, narrators[-1].rules.sides
    # The winners' mistakes have decided nothing.
    deciding = [m for m in mistakes if not verdict or sides[m[1].played.seat] in verdict.losers]
    costliest = sorted(deciding, key=lambda own: -own[1].cost)[:MOST_TOLD]
    told, searches = [], []
    for place, mistake in sorted(costliest, key=mistakes.index):
        table, line = judged[place].table, mistake_line(narrators[place], mistake)
        told.append([texts("match-review-move", deal=table.decision[0], line=line)])
        if mistake.played.seat == narrators[place].own_seat:
            searches.append(find_better(texts, table, mistake, with_deal=True))
        else:
            told[-1].append(advice_line(narrators[place], mistake))
    heading = texts("match-review-moves", decided=int(bool(verdict)))
    accuracies = _accuracy_lines(narrators, judged)
    text = paragraphs(
        [title, _cards_and_play(narrators[-1], judged)],
        [texts("match-review-accuracy"), *accuracies] if accuracies else [],
        [heading, *told[0]] if told else [texts("match-review-no-moves")],
        *told[1:],
        [texts("match-review-how")],
    )
    return Screen(text, keyboard(*one_a_row(searches), *_ways_to_deals(judged)), reader_id)


def _ways_to_deals(judged: Sequence[JudgedDeal]) -> list[list[Choice]]:
    numbers = [table.decision[0] for table, choices in judged if choices][-MOST_DEALS:]
    ways = [Choice(f"🔍 {n}", Review(n), subject_id=judged[0].table.id) for n in numbers]
    return [ways[n : n + DEALS_IN_A_ROW] for n in range(0, len(ways), DEALS_IN_A_ROW)]


def _accuracy_lines(narrators: Sequence[Narrator], judged: Sequence[JudgedDeal]) -> list[str]:
    named = {
        (seat, own.person.id): narrator.player(seat)
        for narrator, (table, _) in zip(narrators, judged, strict=True)
        for seat, own in enumerate(table.seats)
        if own
    }
    figures = [(_accuracy(own), named[player], own) for player, own in by_player(judged).items()]
    return [
        narrators[0].texts(
            "match-review-player", name=name, percent=percent, mistakes=len(mistakes_in(own))
        )
        for percent, name, own in sorted(figures, key=lambda figure: -(figure[0] or 0))
        if percent is not None
    ]


def edges(judged: Sequence[JudgedDeal], side: int) -> tuple[float, float]:
    """Split a side's lead into what the cards gave it and what the play did.

    The play's part is what the others' choices have lost, less what its own have.
    """
    rules, lead = judged[0].table.rules, 0.0
    lost = [0.0] * rules.side_count
    for table, assessments in judged:
        assert table.match
        lead += gain_in(table.match, side)
        for choice in assessments:
            lost[rules.sides[choice.seat]] += choice.lost
    by_play = -lead_of(side, lost)
    return lead - by_play, by_play


def _cards_and_play(narrator: Narrator, judged: Sequence[JudgedDeal]) -> str:
    texts, side, sides = narrator.texts, narrator.sides[0], narrator.rules.sides
    by_cards, by_play = edges(judged, side)
    choices = [own for deal in judged for own in deal.assessments]
    ours, theirs = (
        _accuracy([own for own in choices if (sides[own.seat] == side) is is_ours])
        for is_ours in (True, False)
    )
    gap = 0 if ours is None or theirs is None else ours - theirs
    said = texts(
        "match-review-edges",
        cards=_whose(by_cards, LEAST_EDGE),
        play=_whose(gap, LEAST_GAP),
        rivals=len(sides) - sides.count(side),
    )
    if not narrator.view.verdict:
        return f"{texts('match-review-unfinished')} {said}"
    share = round(100 * abs(by_cards) / ((abs(by_cards) + abs(by_play)) or 1))
    return f"{texts('match-review-share', cards=share, play=100 - share)} {said}"


def _whose(edge: float, least: float) -> str:
    return "even" if abs(edge) < least else "ours" if edge > 0 else "theirs"


def _accuracy(choices: Sequence[Assessment]) -> int | None:
    return accuracy(sum(own.lost for own in choices), sum(own.at_stake for own in choices))

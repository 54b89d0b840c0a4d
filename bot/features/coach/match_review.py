"""The review of a whole match: each player's accuracy, the moves that decided it, and the luck."""

from collections.abc import Sequence

from bot.features.coach.advice import advice_line, mistake_line
from bot.features.coach.commands import Review
from bot.features.coach.verdicts import JudgedDeal, by_player
from bot.features.coach.views import find_better
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.ui.narration.narrator import Narrator
from bot.ui.screens import Choice, Screen, in_pairs, keyboard
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core.computer.mistake import MOST_TOLD, accuracy, mistakes_in
from kozel_core.rules.base import lead_of

LEAST_EDGE = 0.5  # in points of the record. A smaller one is within the error of the verdicts.


def match_review(texts: Texts, judged: Sequence[JudgedDeal] | None, reader_id: int) -> Screen:
    title = texts("match-review-title")
    if not judged:
        said = texts("review-unjudged" if judged is None else "denied-deal-in-play")
        return Screen(paragraphs([title], [said]))

    def narrator(table: Table) -> Narrator:
        return Narrator(texts, view_of(table, table.seats.find(reader_id)))

    narrators = [narrator(table) for table, _ in judged]
    mistakes = [(n, own) for n, deal in enumerate(judged) for own in mistakes_in(deal.assessments)]
    costliest = sorted(mistakes, key=lambda own: -own[1].cost)[:MOST_TOLD]
    told, choices = [], []
    for place, mistake in sorted(costliest, key=mistakes.index):
        table, number = judged[place].table, judged[place].table.decision[0]
        line = mistake_line(narrators[place], mistake)
        is_own = mistake.played.seat == narrators[place].own_seat
        advice = "" if is_own else advice_line(narrators[place], mistake)
        told.append([texts("match-review-move", deal=number, line=line), advice])
        review = Choice(
            texts("button-review-deal", deal=number), Review(number), subject_id=table.id
        )
        choices.append(find_better(texts, table, mistake, with_deal=True) if is_own else review)
    text = paragraphs(
        [title, _cards_and_play(narrators[-1], judged)],
        [texts("match-review-accuracy"), *_accuracy_lines(narrators, judged)],
        [texts("match-review-moves" if told else "review-sound"), *(told[0] if told else ())],
        *told[1:],
        [texts("match-review-how")],
    )
    return Screen(text, keyboard(*in_pairs(dict.fromkeys(choices))), reader_id)


def _accuracy_lines(narrators: Sequence[Narrator], judged: Sequence[JudgedDeal]) -> list[str]:
    named = {
        (seat, own.person.id): narrator.player(seat)
        for narrator, (table, _) in zip(narrators, judged, strict=True)
        for seat, own in enumerate(table.seats)
        if own
    }
    figures = [
        (accuracy(sum(c.lost for c in own), sum(c.at_stake for c in own)), named[player], own)
        for player, own in by_player(judged).items()
    ]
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
        assert table.match.result
        lead += rules.utility(table.match.result, side)
        for choice in assessments:
            lost[rules.sides[choice.seat]] += choice.lost
    by_play = -lead_of(side, lost)
    return lead - by_play, by_play


def _cards_and_play(narrator: Narrator, judged: Sequence[JudgedDeal]) -> str:
    by_cards, by_play = edges(judged, narrator.sides[0])
    share = round(100 * abs(by_cards) / ((abs(by_cards) + abs(by_play)) or 1))

    def whose(edge: float) -> str:
        return "even" if abs(edge) < LEAST_EDGE else "ours" if edge > 0 else "theirs"

    figures = {"cards": whose(by_cards), "play": whose(by_play)}
    said = narrator.texts("match-review-edges", **figures)
    if {*figures.values()} == {"even"}:
        return said
    return f"{narrator.texts('match-review-share', cards=share, play=100 - share)} {said}"

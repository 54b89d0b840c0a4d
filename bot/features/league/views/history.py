"""Draws the reply to /history."""

from collections.abc import Mapping, Sequence

from bot.features.league.figures import PastMatch
from bot.tables.projection import view_of
from bot.ui.narration.narrator import Narrator, names_by_id
from bot.ui.narration.outcome import figures_after, losers_titles, note_on
from bot.ui.screens import Screen
from bot.ui.wording.markup import length
from bot.ui.wording.texts import MESSAGE_LENGTH, Texts, paragraphs

DEALS_SHOWN = 20  # of one match


def history(texts: Texts, matches: Sequence[PastMatch]) -> Screen:
    starters = [seat.person for match in matches for _, seat in match.table.seats.occupied()]
    stand_ins = [stand_in.person for match in matches for stand_in in match.stand_ins]
    named = names_by_id(texts, starters + stand_ins)
    blocks = [_entry(texts, match, named) for match in matches] or [[texts("history-empty")]]
    while length(text := paragraphs([texts("history-title")], *blocks)) > MESSAGE_LENGTH:
        blocks.pop()
    return Screen(text)


def _entry(texts: Texts, match: PastMatch, named: Mapping[int, str]) -> list[str]:
    narrator, results = Narrator(texts, view_of(match.table, None)), match.results
    rules, outcome = narrator.rules, match.outcome
    heading = [texts.date(match.ended_at), f"<b>{texts(f'game-{rules.id}')}</b>"]
    heading += _remarks(texts, match)
    began = [named[seat.person.id] for _, seat in match.table.seats.occupied()]
    figures = figures_after(narrator, results[-1]) if results else rules.record(())
    sides = []
    for side in narrator.sides:
        team = narrator.listed([began[seat] for seat in rules.seats_of(side)])
        mark = ""
        if outcome:
            titles = losers_titles(narrator, outcome)
            mark = "🏆" if side not in outcome.losers else titles and f"— {titles}"
        sides.append(f"{narrator.mark(side)} {team} <b>{figures[side]}</b> {mark}".rstrip())
    holders = {seat: [began[seat]] for seat, _ in match.stand_ins}
    for seat, person in match.stand_ins:
        holders[seat].append(named[person.id])
    changes = [
        texts("history-stand-in", mark=narrator.mark(rules.sides[seat]), names=" → ".join(names))
        for seat, names in holders.items()
    ]
    if match.never_came:
        absent = ", ".join(began[seat] for seat in match.never_came)
        changes.append(texts("history-never-came", names=absent))
    deals = [
        f"{result.number}. {narrator.by_side(figures_after(narrator, result))}"
        + (f" — {note}" if (note := note_on(texts, result)) else "")
        for result in results[-DEALS_SHOWN:]
    ]
    folded = "<blockquote expandable>{}</blockquote>".format("\n".join(deals)) if deals else ""
    return [" · ".join(heading), *sides, *changes, folded]


def _remarks(texts: Texts, match: PastMatch) -> list[str]:
    if not match.outcome:
        return [texts("history-unfinished")]
    computers = [texts("history-computers")] if any(match.table.seats.computers()) else []
    if match.resigned:
        return [texts("history-resigned"), *computers]
    if match.awarded_for:
        return [texts(f"history-awarded-for-{match.awarded_for}"), *computers]
    # Earlier formats did not keep the reason.
    if not match.played_out:
        return [texts("history-unfinished" if computers else "history-awarded"), *computers]
    by_cards = match.table.rules.verdict(match.results)
    is_by_cards = by_cards and {*by_cards.losers} == {*match.outcome.losers}
    is_awarded = match.results and not is_by_cards
    return [texts("history-awarded-by-rule"), *computers] if is_awarded else computers

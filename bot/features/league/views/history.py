"""Draws the reply to /history."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.league.commands import ShowHistory, ShowMatch
from bot.features.league.figures import PastMatch
from bot.features.play.sheet import score_sheet
from bot.tables.projection import view_of
from bot.ui.narration.narrator import Narrator, names_by_id
from bot.ui.narration.outcome import figures_after, losers_titles, note_on
from bot.ui.screens import Choice, Screen, keyboard
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import length
from bot.ui.wording.texts import MESSAGE_LENGTH, Texts, fitting, paragraphs

MATCHES_SHOWN = 5
DEALS_SHOWN = 20  # of one match
REVIEWS_IN_A_ROW, MOST_REVIEWS = 4, 96  # Telegram allows a hundred buttons.


def history(texts: Texts, matches: Sequence[PastMatch], skipped: int = 0) -> Screen:
    """Draw a page. Any match beyond those that fit it shows that there is a next one."""
    named, numbered = _names(texts, matches), list(enumerate(matches[:MATCHES_SHOWN], skipped + 1))
    blocks = [[*_entry(texts, m, named, number), _deals(texts, m)] for number, m in numbered]
    title = texts("history-title", earlier=int(skipped > 0))
    while (
        length(text := paragraphs([title], *(blocks or [[texts("history-empty")]])))
        > MESSAGE_LENGTH
    ):
        blocks.pop()
    sheets = [
        Choice(f"📝 {number}", ShowMatch(), subject_id=match.table.id)
        for number, match in numbered[: len(blocks)]
        if match.results
    ]
    pages = _pages(texts, skipped, len(blocks), has_more=len(matches) > len(blocks))
    return Screen(text, keyboard(sheets[:3], sheets[3:], pages))


def history_in_parts(texts: Texts, matches: Sequence[PastMatch], skipped: int) -> list[Screen]:
    """Draw a page as one screen for each match, with the way to its score sheet."""
    named, title = _names(texts, matches), texts("history-title", earlier=int(skipped > 0))
    screens = [Screen(paragraphs([title], [] if matches else [texts("history-empty")]))]
    for number, match in enumerate(matches[:MATCHES_SHOWN], skipped + 1):
        sheet = Choice(texts("button-sheet"), ShowMatch(), subject_id=match.table.id)
        text = paragraphs(_entry(texts, match, named, number))
        screens.append(Screen(text, keyboard([sheet if match.results else None])))
    pages = _pages(texts, skipped, MATCHES_SHOWN, has_more=len(matches) > MATCHES_SHOWN)
    return [*screens, Screen("", keyboard(pages))]


def _names(texts: Texts, matches: Sequence[PastMatch]) -> Mapping[int, str]:
    starters = [seat.person for match in matches for _, seat in match.table.seats.occupied()]
    stand_ins = [stand_in.person for match in matches for stand_in in match.stand_ins]
    return names_by_id(texts, starters + stand_ins)


def _pages(texts: Texts, skipped: int, shown: int, *, has_more: bool) -> list[Choice | None]:
    newer = Choice(texts("button-newer"), ShowHistory(max(skipped - MATCHES_SHOWN, 0)))
    older = Choice(texts("button-older"), ShowHistory(skipped + shown))
    return [older if has_more else None, newer if skipped else None]


def past_match(viewer: Viewer, match: PastMatch) -> Screen:
    """Draw a match's score sheet, with the way to each deal's review."""
    reviews = [
        choice._replace(label=f"🔍 {result.number}")
        for result in match.results[-MOST_REVIEWS:]
        for choice in viewer.reading_of(result.number).choices(Section.DEAL)
    ]
    rows = (reviews[n : n + REVIEWS_IN_A_ROW] for n in range(0, len(reviews), REVIEWS_IN_A_ROW))
    whole = viewer.of_an_ended_match().choices(Section.MATCH)
    sheet = score_sheet(viewer, match.ended_at, match.outcome)
    hint = viewer.texts("history-reviews") if reviews else ""
    return replace(
        sheet, html=fitting([sheet.html], [hint], spare=[hint]), keyboard=keyboard(*rows, whole)
    )


def _entry(texts: Texts, match: PastMatch, named: Mapping[int, str], number: int) -> list[str]:
    narrator, results = Narrator(texts, view_of(match.table, None)), match.results
    rules, outcome = narrator.rules, match.outcome
    heading = [f"{number}) {texts.date(match.ended_at)}", f"<b>{texts(f'game-{rules.id}')}</b>"]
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
    return [" · ".join(heading), *sides, *changes]


def _deals(texts: Texts, match: PastMatch) -> str:
    narrator, results = Narrator(texts, view_of(match.table, None)), match.results
    deals = [
        f"{result.number}. {narrator.by_side(figures_after(narrator, result))}"
        + (f" — {note}" if (note := note_on(texts, result)) else "")
        for result in results[-DEALS_SHOWN:]
    ]
    return "<blockquote expandable>{}</blockquote>".format("\n".join(deals)) if deals else ""


def _remarks(texts: Texts, match: PastMatch) -> list[str]:
    if not match.outcome and not match.awarded_for:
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
    is_by_cards = by_cards and match.outcome and {*by_cards.losers} == {*match.outcome.losers}
    is_awarded = match.results and not is_by_cards
    return [texts("history-awarded-by-rule"), *computers] if is_awarded else computers

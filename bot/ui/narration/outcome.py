"""How a deal, and after the last one the match, came out."""

from bot.tables.exercise import Score
from bot.tables.table import Closure
from bot.ui.narration.fit import NO_BREAK
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core import DealResult, Ending, Title, Verdict
from kozel_core.model.results import RecordKind
from kozel_core.rules import eggs


def outcome(narrator: Narrator, result: DealResult, *, recap: bool = False) -> str:
    """Say what a deal scored, and why. A recap stands above new cards, so it names no old ones."""
    texts, rules, side, evidence = narrator.texts, narrator.rules, result.side or 0, result.evidence
    sentences = [
        narrator.worded(
            f"ending-{result.ending}",
            side=side,
            team=narrator.team(side),
            points=result.points[side],
            others=sum(result.points) - result.points[side],
            written=result.written[side],
            all_written=narrator.by_side(result.written),
            gains=" · ".join(
                f"{narrator.mark(own)}{NO_BREAK}<b>+{result.written[own]}</b>"
                for own in narrator.sides
                if result.written[own]
            ),
            kind=rules.record_kind.value,
            least=rules.threshold,
            tied=int(result.points.count(max(result.points)) > 1),
            target=rules.target,
            recap=int(recap),
            catcher=f"rank-{rules.catch[0].rank}" if rules.catch else "none",
            holder=narrator.player(evidence.seat) if evidence else "",
            cards=narrator.cards(evidence.cards if evidence else ()),
        )
    ]
    if result.doubled:
        sentences.append(texts("ending-doubled"))
    for own, amount in enumerate(result.wiped):
        if amount:
            kind, team = rules.record_kind.value, narrator.team(own)
            sentences.append(texts("ending-wiped", kind=kind, side=own, team=team, amount=amount))
    if result.set_won_by is not None and rules.sets_to_win > 1:
        sentences.append(texts("ending-set", team=narrator.team(result.set_won_by)))
    return " ".join(sentences)


def verdict_lines(narrator: Narrator, verdict: Verdict) -> list[str]:
    texts = narrator.texts
    winners = [narrator.team(side) for side in narrator.sides if side not in verdict.losers]
    is_own = narrator.own_seat is not None and narrator.sides[0] not in verdict.losers
    lines = [texts("winners", team=", ".join(winners), you=int(is_own))] if winners else []
    if Title.GOATS in verdict.titles:
        further = [title for title in verdict.titles if title is not Title.GOATS]
        titles = narrator.listed([texts(f"title-{title}") for title in further])
        goats = ", ".join(narrator.team(side) for side in verdict.losers)
        count = sum(side in verdict.losers for side in narrator.rules.sides)
        key = "goats-titled" if titles else "goats"
        lines.append(texts(key, team=goats, titles=titles, count=count))
        lines += [texts(f"title-{title}-why", limit=narrator.rules.target) for title in further]
    if verdict.chips:
        lines.append(narrator.by_name(texts("chips"), [signed(net) for net in verdict.chips]))
    return lines


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def takings_lines(narrator: Narrator, result: DealResult) -> list[str]:
    return [
        narrator.texts(
            "takings",
            team=narrator.team(side),
            points=result.points[side],
            tricks=result.tricks[side],
            start=narrator.rules.head_start[side],
        )
        for side in narrator.sides
        if any(result.tricks)
    ]


def final_trick_line(narrator: Narrator, result: DealResult) -> str:
    if not result.last_trick or result.by is not None:
        return ""
    if result.ending is Ending.CATCH:
        return narrator.texts("catch-trick", plays=narrator.plays(result.last_trick))
    return narrator.taken("final-trick", result.last_trick, points=True)


def discards_line(narrator: Narrator, result: DealResult) -> str:
    """Show the cards that lay face down, which may be seen now that the deal is over."""
    piles, sides = [], narrator.rules.sides
    for side in narrator.sides:
        if cards := [c for play in result.discards if sides[play.seat] == side for c in play.cards]:
            piles.append(f"{narrator.mark(side)}{NO_BREAK}{narrator.cards(cards)}")
    return narrator.texts("discards", piles=" · ".join(piles)) if piles else ""


def rematch_line(narrator: Narrator) -> str:
    seats = enumerate(narrator.table.seats)
    present = [(n, s) for n, s in seats if s and not (s.left or s.person.is_computer)]
    awaited = [narrator.name(n) for n, seat in present if not seat.wants_rematch]
    if len(awaited) == len(present):
        return ""
    mixers = ", ".join(narrator.name(n) for n, seat in present if seat.wants_mix)
    waiting = narrator.texts("rematch-awaited", names=", ".join(awaited))
    if [n for n, seat in present if not seat.wants_rematch] == [narrator.own_seat]:
        waiting = narrator.texts("rematch-awaits-you")
    return paragraphs([waiting, mixers and narrator.texts("rematch-mix", names=mixers)])


def figures_after(narrator: Narrator, result: DealResult) -> tuple[int, ...]:
    if narrator.rules.record_kind is RecordKind.NONE:
        return result.sets or result.points
    return result.record


def note_on(texts: Texts, result: DealResult) -> str:
    return texts("sheet-note", ending=result.ending.value)


def sheet_cells(narrator: Narrator, result: DealResult) -> tuple[str, ...]:
    """Return a cell for each side. As on paper, a figure is written only if it has changed."""
    no_record = narrator.rules.record_kind is RecordKind.NONE
    return tuple(
        str(figure) if no_record or result.written[side] or result.wiped[side] else ""
        for side, figure in enumerate(figures_after(narrator, result))
    )


def doubled_line(narrator: Narrator, number: int) -> str:
    is_owed = eggs.are_owed(narrator.rules, narrator.view.results[:number])
    return narrator.texts("next-doubled") if is_owed else ""


def ruling_line(narrator: Narrator) -> str:
    """Say why a match is over, if its last deal has not decided it."""
    table = narrator.table
    if not table.ruling or not (table.forfeited or table.fixture):
        return ""
    at_length = "ruled-at-length" if narrator.is_knockout else "ruled-at-round-end"
    return narrator.texts("ruled-walked-out" if table.forfeited else at_length)


def resigned_line(narrator: Narrator, side: int) -> str:
    seats = narrator.rules.seats_of(side)
    who = "you" if narrator.own_seat in seats else "team" if len(seats) > 1 else "player"
    return narrator.texts("resigned", team=narrator.team(side), who=who)


def closed_line(narrator: Narrator) -> str:
    table = narrator.table
    if table.closed is Closure.DECIDED and not narrator.is_knockout:
        return narrator.texts("round-level" if table.view else "round-unplayed")
    people = {n: s for n, s in enumerate(table.seats) if s and s.person.id > 0 and not s.left}
    came = any(not seat.awaited for seat in people.values())
    sides_left = {narrator.rules.sides[n] for n in people if table.fixture}
    has_withdrawn = len(sides_left) < len(narrator.sides)
    how = "level" if table.view else "withdrawn" if has_withdrawn else "late" if came else "nobody"
    return narrator.texts(f"closed-{table.closed}", how=how)


def farewell(narrator: Narrator, side: int | None) -> str:
    """Tell a player who has just left the table what comes of it. They had begun on that side."""
    texts, table = narrator.texts, narrator.table
    if table.fixture and not narrator.is_knockout:
        return texts("toast-left-the-rounds")
    if table.fixture and not table.view:
        return texts("toast-withdrawn" if table.closed else "toast-stepped-out")
    if not table.view or table.is_finished:
        return texts("toast-stood")
    if not table.closed:
        return texts("toast-left", forfeits=int(side in table.forfeited))
    ruling = table.ruling if side is not None else None
    result = "none" if not ruling else "lost" if side in ruling.losers else "won"
    return texts("toast-left-last", result=result)


def standing_at_close(narrator: Narrator) -> list[str]:
    """Say how the match counts, for a table that did not play it out."""
    table = narrator.table
    if table.ruling:
        ruled = "ruled-walked-out" if table.forfeited else "ruled-as-it-stands"
        return [narrator.texts(ruled), *verdict_lines(narrator, table.ruling)]
    return [narrator.texts("not-rated")] if table.is_rated else []


def losers_titles(narrator: Narrator, verdict: Verdict) -> str:
    count = sum(side in verdict.losers for side in narrator.rules.sides)
    further = [narrator.texts(f"title-{t}") for t in verdict.titles if t is not Title.GOATS]
    goats = narrator.texts("title-goats", count=count) if Title.GOATS in verdict.titles else ""
    return f"{goats} {narrator.listed(further)}".strip()


def exercise_score(texts: Texts, score: Score) -> str:
    return texts("exercise-score", gain=signed(score.gain), points=score.points)

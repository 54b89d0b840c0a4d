"""Which lessons are due in practice: each thing once, the first time that it matters.

They are shown on the pupil's turn, when the table waits. Those that have been in sight count as
taught once the pupil moves.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.features.play.commands import Act
from bot.tables.command import CommandContext
from bot.tables.course import Course, Topic
from bot.tables.projection import view_of
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Table
from kozel_core import DealResult, Ending, Move, Verb, View
from kozel_core.computer.calls import sure_call
from kozel_core.computer.situation import Situation
from kozel_core.model.pack import Refill
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.tricks import Trick
from kozel_core.rules import Rules

AT_ONCE, AT_FIRST = 2, 3

_OF_ENDINGS = {
    Ending.CATCH: Topic.CATCH,
    Ending.NO_SPAS: Topic.SPAS,
    Ending.EGGS: Topic.EGGS,
    Ending.SWEEP: Topic.SWEEP,
    Ending.REDEAL: Topic.THROWN_IN,
    Ending.BURA: Topic.BURA,
}


def teaches(table: Table) -> bool:
    return table.venue.is_practice and not table.course.is_off


def due(course: Course, view: View) -> tuple[Topic, ...]:
    """Return the lessons for a pupil whom the table is waiting for."""
    new = _new(course, view.rules, _topics(view))
    return new[: AT_FIRST if Topic.AIM in new else AT_ONCE]


def keep_course(batch: Batch, _: CommandContext) -> Batch:
    """Count as taught what the pupil had in sight at their move, and what a deal's end explains."""
    for place, (before, table) in enumerate(batch.tables):
        if not teaches(table) or not before or not before.match or before.match is table.match:
            continue
        act = batch.cause
        if isinstance(act, Act) and isinstance(act.action, Move):
            seen = view_of(before, act.action.seat)
            if seen.is_awaited and seen.view:
                table = having_taught(table, due(seen.course, seen.view)[: act.lessons_read])
        batch.tables[place] = Change(before, after_deal(table))
    return batch


def after_deal(table: Table) -> Table:
    """Add the lessons that explain a deal's result, if a deal has just ended."""
    result = table.match.result if table.match else None
    if not teaches(table) or not result:
        return table
    topics = _new(table.course, table.rules, _of_result(result))[:AT_ONCE]
    shown = (*table.course.after_deals, *((result.number, topic) for topic in topics))
    return having_taught(replace(table, course=table.course._replace(after_deals=shown)), topics)


def _name(topic: Topic, rules: Rules) -> str:
    forms = {
        Topic.AIM: max(rules.card_points.values()),
        Topic.CATCH: rules.catch and rules.catch[0],
        Topic.CLAIM: rules.target,
        Topic.FACE_DOWN: int(rules.taker_sees_discards),
        Topic.HOUSE: " ".join(map("=".join, rules.unusual_options.items())),
        Topic.TRUMPS: rules.id,
        Topic.RECORD: rules.id,
    }
    return f"{topic}/{forms[topic]}" if topic in forms else topic.value


def _new(course: Course, rules: Rules, topics: Iterable[Topic]) -> tuple[Topic, ...]:
    distinct = dict.fromkeys(topics)
    return tuple(topic for topic in distinct if _name(topic, rules) not in course.taught)


def having_taught(table: Table, topics: Iterable[Topic]) -> Table:
    names = [_name(topic, table.rules) for topic in topics if topic is not Topic.QUEEN_AT_RISK]
    return replace(table, course=table.course._replace(taught=(*table.course.taught, *names)))


def _topics(view: View) -> Iterator[Topic]:
    """Yield every topic that bears on this moment, the most pressing first."""
    rules, now = view.rules, Situation(view)
    if view.questions.own:
        yield Topic(view.questions.own)
        yield from (Topic.AIM, Topic.TRUMPS) if view.hand else ()
        return
    in_sight = {*view.hand, *(view.trick.cards if view.trick else ())}
    has_choice, call = len(view.fair_moves) > 1, sure_call(view)
    risks_queen = has_choice and any(map(now.has_queen, view.fair_moves)) and now.queen_is_at_risk
    opening = Topic.BLIND if view.blind else Topic.OPENING
    first_of_all = (
        (Topic.QUEEN_AT_RISK, risks_queen),
        (Topic.CATCH, risks_queen or any(map(now.catches, view.fair_moves))),
        (Topic.CLAIM_NOW, call and call.verb is Verb.CLAIM),
        (Topic.HOUSE, rules.unusual_options),
        (Topic.AIM, True),
        (Topic.TRUMPS, True),
        (Topic.CLAIM, any(move.verb is Verb.CLAIM for move in view.moves)),
        (opening, view.opening_card in view.hand),
        (Topic.PARTNER, rules.side_count < rules.players),
        (Topic.CATCH, in_sight.intersection(rules.catch or ())),
    )
    yield from (topic for topic, is_so in first_of_all if is_so)
    yield from _duties(now)
    is_partners = bool(view.trick and now.is_ours(view.trick.winner))
    matters = (
        (opening, view.opening_card),
        (Topic.SHOWN, view.pack.shown),
        (Topic.SIGNAL_SEEN, any(s.seat != view.seat and now.is_ours(s.seat) for s in view.signals)),
        (Topic.SMEAR, is_partners and any(map(now.is_fat, view.fair_moves))),
        (Topic.SWAPPED, view.swapping.sides and not view.swapping.own and len(view.tricks) < 2),
    )
    yield from (topic for topic, is_so in matters if is_so)
    yield from (_why_taken(view, trick) for trick in view.tricks[-1:])
    can_wait = (
        (Topic.CATCH, rules.catch),
        (Topic.FACE_DOWN, rules.discards_face_down),
        (Topic.STOCK, view.pack.stock and rules.dealing.refill is Refill.DRAW),
        (Topic.STREET, rules.street),
        (Topic.SIGNALS, view.palette and not view.blind),
        (Topic.HINT, True),
        (Topic.BANK, rules.stake),
    )
    yield from (topic for topic, is_so in can_wait if is_so)


def _duties(now: Situation) -> Iterator[Topic]:
    view, ranking = now.view, now.ranking
    if view.rules.several_cards:
        yield Topic.ANSWER_SEVERAL if view.trick else Topic.LEAD_SEVERAL
        return
    fair = {move.cards[0] for move in view.fair_moves}
    suit = view.trick.suit if view.trick else view.set_suit
    if view.set_suit not in (None, TRUMPS):
        yield Topic.FIRST_SUIT
    if not suit:
        if fair != {*view.hand} and view.opening_card not in fair:
            yield Topic.LEAD_PLAIN
    elif not now.must_follow(suit):
        yield Topic.ANY_CARD
    elif not fair.isdisjoint(ranking.cards_of(suit)):
        yield Topic.FOLLOW_TRUMPS if suit == TRUMPS else Topic.FOLLOW
    elif suit != TRUMPS:
        yield Topic.VOID if fair == {*view.hand} and not now.must_trump(suit) else Topic.MUST_TRUMP
    trumps_in_hand = {*view.hand} - ranking.plain_cards
    if suit and now.must_follow(suit) and any(card.suit == suit for card in trumps_in_hand):
        yield Topic.DISGUISED


def _why_taken(view: View, trick: Trick) -> Topic:
    ranking = view.ranking
    cards = next(play.cards for play in trick.plays if play.seat == trick.winner)
    if view.rules.several_cards:
        return Topic.UNBEATEN if trick.winner == trick.plays[0].seat else Topic.BEAT_ALL
    if view.rules.trick_sums(ranking, trick.plays, trick.suit):
        return Topic.MOST_POINTS
    if not ranking.is_trump(cards[0]):
        return Topic.HIGHEST
    is_contested = trick.suit == TRUMPS or sum(map(ranking.is_trump, trick.cards)) > 1
    return Topic.HIGHEST_TRUMP if is_contested else Topic.TRUMPED


def _of_result(result: DealResult) -> Iterator[Topic]:
    if result.ending in _OF_ENDINGS:
        yield _OF_ENDINGS[result.ending]
    if any(result.wiped):
        yield Topic.WIPE
    if result.last_trick:
        yield from (Topic.RECORD, Topic.REVIEW)

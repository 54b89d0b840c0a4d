"""Each reason that the coach gives is checked against the whole deal, which it never sees."""

import re
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.features.coach.advice import advice_line, hint_text, last_word, mistake_line
from bot.tables.projection import view_of
from bot.telegram.delivery.replies import TOAST_LENGTH
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.talk import is_fresh
from bot.ui.wording.markup import length
from kozel_core import Ending, Match, Signal, Verb, Wink, parse_action, rules_for
from kozel_core.computer.calls import sure_call
from kozel_core.computer.levels import Hint, Level
from kozel_core.computer.novice import novice_move
from kozel_core.computer.reasons import Why, advice_for
from kozel_core.games import GAMES
from kozel_core.model.ranking import TRUMPS
from kozel_core.review import choices_in
from tests.core.kozel24_positions import QUEEN_IS_AWAITED, QUEEN_IS_FORCED
from tests.core.positions import dealt, table
from tests.core.seeded_matches import random_rules
from tests.support.longest import CATALOGUES, in_each_language, table_of
from tests.support.reviews import costliest

DEALS_A_GAME = 40


class Truth:
    """What is so after a move, with every card in sight."""

    def __init__(self, match, advice):
        self.match, self.rules, self.deal = match, match.rules, match.deal
        self.move, self.ranking, self.points = advice.move, match.deal.ranking, advice.points
        self.seat, self.hand = self.move.seat, match.deal.hands[self.move.seat]
        self.after, _ = match.apply(self.move)
        self.moves = match.view(self.seat).fair_moves
        self.kept = [card for card in self.hand if card not in self.move.cards]
        placed = len(self.deal.trick.plays) if self.deal.trick else 0
        self.later = self.rules.clockwise_from(self.seat)[1 : self.rules.players - placed]

    def ours(self, seat):
        return self.rules.sides[seat] == self.rules.sides[self.seat]

    def trick(self, match=None):
        return (match or self.after).deal.all_tricks[len(self.deal.tricks)]

    def held_by(self, *, ours):
        return {c for seat in self.later if self.ours(seat) == ours for c in self.deal.hands[seat]}

    def worth(self, cards):
        return sum(self.rules.card_points[card] for card in cards)

    def no_rival_can_beat(self, only=None):
        trick, ranking = self.trick(), self.ranking
        best = next(play.cards for play in trick.plays if play.seat == trick.winner)
        hands = [self.deal.hands[seat] for seat in self.later if not self.ours(seat)]
        if self.rules.several_cards:
            return not any(
                ranking.beats_all([c for c in h if not only or c in only], best) for h in hands
            )
        power = ranking.power(best[0], trick.suit)
        held = (card for hand in hands for card in hand if not only or card in only)
        return all(ranking.power(card, trick.suit) <= power for card in held)

    @property
    def partner_holds(self):
        return self.trick().winner != self.seat and self.ours(self.trick().winner)

    @property
    def is_open_to_some_card(self):
        trick, ranking = self.trick(), self.ranking
        best = next(play.cards for play in trick.plays if play.seat == trick.winner)
        shown = (play for own in self.deal.all_tricks for play in own.plays if not play.face_down)
        left = {*self.rules.deck} - {*self.hand, *(card for play in shown for card in play.cards)}
        return self.rules.trick_sums(ranking, (), trick.suit) or all(
            any(ranking.beats(other, card) for other in left) for card in best
        )

    @property
    def is_cheapest(self):
        plain = [move for move in self.moves if not any(map(self.ranking.is_trump, move.cards))]
        return all(self.worth(move.cards) >= self.worth(self.move.cards) for move in plain)

    @property
    def takers(self):
        return [m for m in self.moves if self.ours(self.trick(self.match.apply(m)[0]).winner)]

    @property
    def suit(self):
        return self.ranking.cards_of(self.ranking.suit_of(self.move.cards[0]))

    @property
    def ends_a_suit(self):
        return not self.suit.intersection(self.kept) and not self.deal.pack.stock

    @property
    def prices(self):
        return [self.worth(move.cards) for move in self.moves]

    @property
    def catcher_is_out(self):
        """Whether another player or the stock has it."""
        played = {card for trick in self.deal.all_tricks for card in trick.cards}
        return self.rules.catch.catcher not in {*played, *self.hand}

    def is_caught_whatever_is_played(self, match, within):
        """Whether the rivals' queen is caught before that many more tricks have been taken."""
        if match.result:
            is_theirs = match.result.side != self.rules.sides[self.seat]
            is_in_time = len(match.deal.tricks) < len(self.deal.tricks) + within
            return match.result.ending is Ending.CATCH and is_theirs and is_in_time
        moves = match.view(match.turn).awaited_moves if match.turn is not None else ()
        return all(
            self.is_caught_whatever_is_played(match.apply(move)[0], within)
            for move in moves or [match.forced_move]
        )

    def partner_said(self, *signals):
        sent = self.deal.signals
        return any(s.seat != self.seat and self.ours(s.seat) and s.signal in signals for s in sent)

    def ended(self, ending):
        return self.after.result.ending is ending


ASKS = [signal for signal in Signal if signal.startswith("lead")]
FACTS = {
    Why.CLAIM: lambda t: t.ended(Ending.CLAIM),
    Why.CALL_CUT: lambda t: t.ended(Ending.SKIPPED_CUT),
    Why.CALL_REVOKE: lambda t: t.ended(Ending.REVOKE),
    Why.OFFER_CUT: lambda t: t.after.deal.street.cut_offered,
    Why.REDEAL: lambda t: t.ended(Ending.REDEAL),
    Why.PLAY_ON: lambda t: all(
        c.rank != "Q" for seat, hand in enumerate(t.deal.hands) if t.ours(seat) for c in hand
    ),
    Why.GIVE: lambda t: sum(map(t.ranking.is_trump, t.hand)) == 1,
    Why.KEEP_TRUMP: lambda t: sum(map(t.ranking.is_trump, t.after.deal.hands[t.seat])) == 1,
    Why.RETURN_SHORT: lambda t: t.suit.isdisjoint(t.after.deal.hands[t.seat]),
    Why.RETURN: lambda t: t.ranking.is_trump(t.deal.swapping.swaps[-1].given),
    Why.LAY: lambda t: t.trick().plays[0].seat == t.seat,
    Why.KEEP_COMBINATION: lambda t: t.after.deal.hands[t.seat] == t.hand,
    Why.ONLY_MOVE: lambda t: t.moves == (t.move,),
    Why.CATCH: lambda t: t.is_caught_whatever_is_played(t.after, 1),
    Why.FORCE_QUEEN: lambda t: (
        t.is_caught_whatever_is_played(t.after, 1)
        and any(
            [*filter(t.ranking.is_trump, t.deal.hands[seat])] == [t.rules.catch.queen]
            for seat in t.later
        )
    ),
    Why.AWAIT_QUEEN: lambda t: (
        t.kept == [t.rules.catch.catcher] and t.is_caught_whatever_is_played(t.after, 2)
    ),
    Why.SAVE_QUEEN: lambda t: (
        t.rules.catch.catcher
        not in {
            *t.held_by(ours=False),
            *(p.cards[0] for p in t.trick().plays if not t.ours(p.seat)),
        }
    ),
    Why.RISK_QUEEN: lambda t: (
        t.move.cards == (t.rules.catch.queen,) and t.held_by(ours=False) and t.catcher_is_out
    ),
    Why.SPARE_QUEEN: lambda t: (
        t.rules.catch.catcher in t.trick().cards and t.rules.catch.queen in t.kept
    ),
    Why.NO_REASON: lambda t: len(t.moves) > 1,
    Why.LEAD_ASKED: lambda t: t.partner_said(*ASKS) and not t.deal.trick,
    Why.LEAD_SURE: lambda t: t.no_rival_can_beat(),
    Why.LEAD_SEVERAL: lambda t: len(t.move.cards) > 1,
    Why.HUNT_QUEEN: lambda t: (
        t.rules.catch.catcher in t.hand
        and t.trick().suit == TRUMPS
        and any(t.rules.catch.queen in c for c in (*t.after.deal.hands, t.deal.pack.stock))
    ),
    Why.LEAD_TOP: lambda t: t.no_rival_can_beat(only=t.suit),
    Why.LEAD_TO_RUFF: lambda t: any(
        t.suit.isdisjoint(t.deal.hands[seat]) for seat in t.later if t.ours(seat)
    ),
    Why.DRAW_TRUMPS: lambda t: t.trick().suit == TRUMPS and t.rules.id != "jacks",
    Why.LEAD_SHORT: lambda t: t.ends_a_suit and any(map(t.ranking.is_trump, t.kept)),
    Why.LEAD_BLANK: lambda t: t.worth(t.move.cards) == 0 and len(t.move.cards) == 1,
    Why.LEAD_LEAN: lambda t: (
        0 < t.worth(t.move.cards) == t.points < 10 and len(t.move.cards) == 1 and t.is_cheapest
    ),
    Why.SMEAR_ASKED: lambda t: t.partner_said(Signal.MY_TRICK) and t.worth(t.move.cards) >= 10,
    Why.SMEAR: lambda t: t.partner_holds and t.no_rival_can_beat() and t.worth(t.move.cards),
    Why.SMEAR_SO_FAR: lambda t: t.partner_holds and t.worth(t.move.cards) and t.held_by(ours=False),
    Why.LEAVE: lambda t: t.partner_holds and t.no_rival_can_beat(),
    Why.LEAVE_SO_FAR: lambda t: t.partner_holds and t.held_by(ours=False),
    Why.TAKE: lambda t: (
        t.trick().winner == t.seat
        and t.no_rival_can_beat()
        and (
            t.trick().points == t.points
            or (t.rules.discards_face_down and t.trick().points > t.points)
        )
    ),
    Why.TAKE_BLANK: lambda t: t.trick().winner == t.seat and t.no_rival_can_beat(),
    Why.COVER_PARTNER: lambda t: (
        t.ours(t.deal.trick.winner) and t.trick().winner == t.seat and t.held_by(ours=False)
    ),
    Why.FIGHT: lambda t: t.trick().winner == t.seat and t.deal.trick.points >= t.points > 0,
    Why.FORCE: lambda t: (
        t.trick().winner == t.seat and not t.ours(t.deal.trick.winner) and t.held_by(ours=False)
    ),
    Why.SMEAR_AHEAD: lambda t: (
        not t.ours(t.trick().winner) and t.held_by(ours=True) and t.is_open_to_some_card
    ),
    Why.LOST_CHEAPEST: lambda t: (
        not t.takers and t.worth(t.move.cards) == min(t.prices) < max(t.prices)
    ),
    Why.LOST_SHORT: lambda t: (
        not t.takers and t.ends_a_suit and any(map(t.ranking.is_trump, t.kept))
    ),
    Why.LOST_KEEP_TRUMPS: lambda t: (
        not t.takers
        and any(map(t.ranking.is_trump, t.kept))
        and not any(map(t.ranking.is_trump, t.move.cards))
    ),
    Why.LOST: lambda t: not t.takers,
    Why.HIDE_QUEEN: lambda t: (
        [move.cards for move in t.takers] == [(t.rules.catch.queen,)]
        and t.catcher_is_out
        and t.held_by(ours=False)
    ),
    Why.DUCK_LEAN: lambda t: t.takers and t.deal.trick.points == t.points < 10 and t.is_cheapest,
    Why.DUCK_UNSURE: lambda t: t.takers and t.held_by(ours=False),
}


@cache
def advised(game):
    """Every fair move of some deals, as if the coach had chosen it."""
    random, found = Random(game), []
    for _ in range(DEALS_A_GAME):
        rules = random_rules(game, random.choice(GAMES[game].player_counts), random)
        match = Match.start(rules, 0, rules.shuffled(random))
        while not match.result:
            match, _ = match.apply(novice_move(match.view(match.turn)))
        match = match.next_deal(rules.shuffled(random)) if not match.verdict else None
        match = match or Match.start(rules, 0, rules.shuffled(random))
        while not match.result:
            wink = Wink(
                random.randrange(rules.players), random.choice([Signal.MY_TRICK] * 4 + ASKS)
            )
            match = match if random.random() > 0.1 or match.refusal(wink) else match.apply(wink)[0]
            view = match.view(match.turn)
            moves = [
                m for m in (*view.fair_moves, sure_call(view)) if m and m.verb is not Verb.SCORE
            ]
            found += [(match, advice_for(view, move)) for move in moves]
            match, _ = match.apply(random.choice(view.fair_moves))
    return found


def rarely_advised():
    cutting = dealt("Ah Kh", "Th Ks", "As", "6h", street="on")
    revoked = cutting.do("3 offer-cut").after("Ah Ks As 6h Kh Th")
    for position, seat in ((cutting.do("3 skip-cut"), 2), (revoked, 2)):
        yield position.match, advice_for(position.view(seat), sure_call(position.view(seat)))
    for position, card in ((QUEEN_IS_FORCED, "6c"), (QUEEN_IS_AWAITED, "Tc")):
        move = parse_action(f"{position.turn} play {card}")
        yield position.match, advice_for(position.view(position.turn), move)


@pytest.mark.xdist_group("reasons")
def test_every_reason_is_true_wherever_it_is_given():
    given = Counter()
    for match, advice in (*rarely_advised(), *(own for game in GAMES for own in advised(game))):
        assert FACTS[advice.why](Truth(match, advice)), (match.rules, advice, match.deal)
        given[advice.why] += 1
    assert set(given) == set(Why)


@pytest.mark.xdist_group("reasons")
@in_each_language
def test_every_reason_has_its_words_and_fits_an_alert(texts):
    longest = sorted(
        (own for game in GAMES for own in advised(game)), key=lambda own: len(own[1].move.cards)
    )
    for match, advice in {own[1].why: own for own in (*longest, *rarely_advised())}.values():
        seated = table_of(match.rules.id, match.rules.options, match.rules.players, match)
        narrator = Narrator(texts, view_of(seated, advice.move.seat))
        hint = hint_text(narrator, Hint(advice.move, Level.NOVICE))  # the longer of the two forms
        assert narrator.cards(advice.move.cards) in hint
        assert ": " in hint
        assert length(hint) <= TOAST_LENGTH


@pytest.mark.xdist_group("compiled")
@pytest.mark.parametrize("game", GAMES)
def test_the_mistakes_of_random_play_are_put_into_words(game):
    rules, random, mistakes = rules_for(game), Random(1), []
    while all(mistake.blunder for mistake in mistakes):
        match = Match.start(rules, 0, rules.shuffled(random))
        while not match.result:
            match, _ = match.apply(random.choice(match.view(match.turn).fair_moves))
        mistakes = costliest(choices_in(match)[:8], random)
    seated = table_of(game, {}, rules.players, match)
    for texts, mistake in product(CATALOGUES, mistakes):
        narrator = Narrator(texts, view_of(seated, 0))
        line = mistake_line(narrator, mistake) + advice_line(narrator, mistake)
        assert ("«" in line or "“" in line) == (mistake.played.seat != 0)


def test_a_ten_goes_to_a_partner_because_the_trick_is_theirs():
    view = dealt("Kh", "Ah", "6h Th", "Ts Kd Qh Qd Js Jh").after("Kh Ah 6h").view(3)
    advice = advice_for(view, novice_move(view))
    assert (str(advice.move), advice.why) == ("3 play Ts", Why.SMEAR)


def narrators(position, seat):
    rules = position.rules
    seated = table_of(rules.id, rules.options, rules.players, position.match)
    return [Narrator(texts, view_of(seated, seat)) for texts in CATALOGUES]


@pytest.mark.parametrize(
    ("card", "reasons"),
    [
        ("Qh", {"перебить вам нечем.", "nothing that you may play would win it."}),
        (
            "Js",
            {
                "вам не перебить, а дешевле сбросить нечего.",
                "you can’t win it, and no other play gives fewer points.",
            },
        ),
    ],
)
def test_only_the_cheapest_card_under_the_six_is_called_the_cheapest(card, reasons):
    position = dealt("6c Jd", "Qh Qd Js As Ts Ks", "Qc Kc", "Qs Jc").after("6c")
    hint = Hint(parse_action(f"1 play {card}"), Level.MASTER)
    assert {hint_text(own, hint).partition(": ")[2] for own in narrators(position, 1)} == reasons


CUTTING = dealt("Ah Kh", "Th Ks", "As", "6h", street="on")
REVOKED = CUTTING.do("3 offer-cut").after("Ah Ks")


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (REVOKED.do("0 call-revoke"), "не в масть|revoke"),
        (REVOKED.do("1 call-revoke"), "ложная заявка|false call"),
        (CUTTING.do("3 skip-cut", "2 call-cut"), "не дали снять|skipped cut"),
        (CUTTING.do("3 offer-cut", "2 call-cut"), "ложная заявка|false call"),
        (table("bura", "Ah", "7h", shown="9c").after().do("0 claim"), "ложная заявка|false call"),
    ],
    ids=["revoke", "false revoke call", "skipped cut", "false cut call", "false claim"],
)
@pytest.mark.parametrize("mistakes", [[], None], ids=["judged", "unjudged"])
def test_a_review_names_the_foul_that_decided_the_deal(position, words, mistakes):
    for narrator in narrators(position, 0):
        assert re.search(words, last_word(narrator, mistakes))
        assert narrator.texts("review-clean") not in last_word(narrator, mistakes)


def test_a_review_calls_a_deal_clean_only_where_nobody_could_have_cheated():
    honest = dealt("Ah Kh", "Th Ks", "As", "6h").after()
    for position, is_clean in ((honest, True), (REVOKED, False)):
        while not position.result:  # nobody calls the revoke
            move = position.forced_move or position.view(position.turn).fair_moves[0]
            position = position.do(str(move))
        for narrator in narrators(position, 0):
            assert (last_word(narrator, []) == narrator.texts("review-clean")) == is_clean


def test_a_review_names_a_claim_that_was_missed_with_the_last_card():
    random, rules, missed = Random(0), rules_for("bura31"), 0
    for _ in range(20):
        match = Match.start(rules, 0, rules.shuffled(random))
        could_claim = set()
        while not match.result:
            view = match.view(match.turn)
            move = random.choice(view.fair_moves)
            if sure_call(view) and move.verb is Verb.PLAY:
                could_claim.add(move)
                missed += len(view.fair_moves) == 1
            match, _ = match.apply(move)
        assert could_claim <= {move for _, move in choices_in(match)}
    assert missed


def test_a_request_is_shown_again_to_whoever_can_now_answer_it():
    hands = ("Kd Qs Jd Ks 6s 6h", "Ad Qc Qh Js As Td", "6d Jc Ac Ts Kh Ah", "Th Qd Jh Tc Kc 6c")
    asked = dealt(*hands).after().do("3 wink lead-spades").after("6h Td Ah Th")
    for cards, is_shown in (("Ac Qd Jd Js", False), ("Ac Kc Jd Qh", True)):
        narrator = narrators(asked.after(cards), 1)[0]
        assert is_fresh(narrator, narrator.view.signals[0]) == is_shown


def test_a_request_that_has_lapsed_is_not_shown_to_whoever_is_to_lead():
    hands = ("As Ts Ah Qs Jd Kc", "Ks Qh Th Jc Ac 6d", "6h Qd Js Tc Ad Kh", "6s Td Kd 6c Qc Jh")
    asked = dealt(*hands).after().do("2 wink lead-spades")
    for match, is_shown in ((asked, True), (asked.after("As Ks 6h 6s"), False)):
        narrator = narrators(match, 0)[0]
        assert narrator.view.turn == 0
        assert is_fresh(narrator, narrator.view.signals[0]) == is_shown

"""A deal's rules as tables of numbers, which are filled in by asking the game's `Rules`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from typing import Annotated

from kozel_core.computer import levels
from kozel_core.computer.fast.compiling import Ints, Record
from kozel_core.computer.signalling import FAT
from kozel_core.model.cards import Card, Cards, Rank, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Refill
from kozel_core.model.ranking import TRUMPS, Lead, Ranking
from kozel_core.rules import ClaimRules, OneCardRules, Rules, SeveralCardRules
from kozel_core.rules.street import STREET_OPTION
from kozel_core.view import View

MOST_SEATS, MOST_CARDS = levels.MOST_SEATS, levels.MOST_CARDS
MOST_TRICKS, MOST_DUTIES, MOST_SETS = MOST_CARDS // 2, 3, 32
SUITS = 5  # the trumps are suit 0
LEADING = SUITS  # in place of the led suit, for the leader
NO_REFILL, DRAW, SECOND_HALF = range(3)

_REFILLS = {Refill.NONE: NO_REFILL, Refill.DRAW: DRAW, Refill.SECOND_HALF: SECOND_HALF}


class Game(Record):
    """The rules of one deal, for compiled code. A set of cards is a bit mask of their numbers."""

    players: int
    side_count: int
    side: Annotated[Ints, MOST_SEATS]

    deck: int
    suit: Annotated[Ints, MOST_CARDS]
    suit_cards: Annotated[Ints, SUITS + 1]
    beaters: Annotated[Ints, MOST_CARDS]
    power: Annotated[Ints, SUITS, MOST_CARDS]  # by the led suit; 0 if it cannot take the trick
    points: Annotated[Ints, MOST_CARDS]
    total_points: int
    fat: int
    equivalent: int  # cards that differ from the one before them only in strength

    hand_size: int
    refill: int
    first_served: int  # the seat that gets the first card of the second half
    opener: int
    opening_card: int  # if the deal has one, the lead goes with it in a swap

    several: int
    face_down: int
    taker_counts: int  # whether a trick's taker sees its face-down cards
    by_sums: int
    first_suit: Annotated[Ints, MOST_CARDS]  # the first trick's suit, by the card led
    # Indexed by the tricks taken, the seat and the led suit. A hand is bound by the first duty that
    # it can meet.
    duties: Annotated[Ints, MOST_TRICKS, MOST_SEATS, SUITS + 1, MOST_DUTIES]
    swaps_last: int  # the sides whose leader trades a last trump for the partner's plain card
    catcher: int
    queen: int
    claim_at: int
    head_start: Annotated[Ints, MOST_SEATS]

    # Each row is (cards, size, rank): any `size` of the cards make a combination of that rank. The
    # best rank is 1.
    combinations: Annotated[Ints, MOST_SETS, 3]
    winning_hands: Annotated[Ints, MOST_SETS, 3]


@dataclass(frozen=True, eq=False)
class Tables:
    """A `Game`, with the means to turn cards into its numbers and back."""

    game: Game
    cards: Cards  # indexed by their numbers
    number: dict[Card, int]
    deal: Deal  # a deal with empty hands, for putting questions to the rules

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.number[card] for card in cards if card in self.number)

    def cards_in(self, mask: int) -> Cards:
        return tuple(card for number, card in enumerate(self.cards) if mask >> number & 1)


def tables_of(view: View) -> Tables:
    return tables_for(view.rules, view.ranking, view.number, view.dealer, view.opener, view.blind)


@lru_cache(maxsize=256)
def tables_for(
    rules: Rules, ranking: Ranking, number: int, dealer: int, opener: int, blind: bool
) -> Tables:
    if rules.street:  # nobody cheats in a play-out
        rules = type(rules)(rules.players, {**rules.options, STREET_OPTION.name: "off"})
    deal = Deal(
        number=number,
        dealer=dealer,
        deck=rules.deck,
        ranking=ranking,
        blind=blind,
        opener=opener,
        hands=((),) * rules.players,
    )
    cards = ranking.sort(rules.deck)
    tables = Tables(Game.new(), cards, {card: n for n, card in enumerate(cards)}, deal)
    suits = list(dict.fromkeys([TRUMPS, *map(ranking.suit_of, cards)]))
    _fill_in_cards(tables, rules, suits)
    _fill_in_play(tables, rules)
    if isinstance(rules, OneCardRules):
        _fill_in_duties(tables, rules, suits)
    if isinstance(rules, SeveralCardRules):
        _fill_in_combinations(tables, rules)
    return tables


def _fill_in_cards(tables: Tables, rules: Rules, suits: list[Lead]) -> None:
    game, cards, ranking = tables.game, tables.cards, tables.deal.ranking
    points, size = [rules.card_points[card] for card in cards], len(cards)
    game.deck, game.total_points = tables.mask(cards), sum(points)
    game.suit[:size] = [suits.index(ranking.suit_of(card)) for card in cards]
    game.points[:size] = points
    game.beaters[:size] = [
        tables.mask(other for other in cards if ranking.beats(other, card)) for card in cards
    ]
    for number, suit in enumerate(suits):
        game.suit_cards[number] = tables.mask(ranking.cards_of(suit))
        game.power[number, :size] = [ranking.power(card, suit) for card in cards]
    game.fat = tables.mask(card for card in cards if rules.card_points[card] >= FAT)
    if rules.catch:
        game.catcher, game.queen = (tables.mask([card]) for card in rules.catch)
    kinds = [
        (ranking.suit_of(card), rules.card_points[card], card in (rules.catch or ()) and card)
        for card in cards
    ]
    game.equivalent = sum(1 << n for n in range(1, size) if kinds[n] == kinds[n - 1])


def _fill_in_play(tables: Tables, rules: Rules) -> None:
    game, deal = tables.game, tables.deal
    game.players, game.side_count = rules.players, rules.side_count
    game.side[: rules.players] = rules.sides
    game.head_start[: rules.side_count] = rules.head_start
    game.hand_size, game.refill = rules.hand_size, _REFILLS[rules.dealing.refill]
    game.opener, game.first_served = deal.opener, rules.left_of(deal.dealer + 1)
    if rules.opening_card and deal.number == 1:
        game.opening_card = tables.mask([rules.opening_card])
    game.several, game.face_down = rules.several_cards, rules.discards_face_down
    game.taker_counts = rules.taker_sees_discards
    game.by_sums = bool(rules.trick_sums(deal.ranking, (), TRUMPS))
    game.claim_at = rules.target if isinstance(rules, ClaimRules) else 0


def _fill_in_duties(tables: Tables, rules: OneCardRules, suits: list[Lead]) -> None:
    game, cards, deal = tables.game, tables.cards, tables.deal
    led_by = (rules.suit_led(deal, card) for card in cards)
    game.first_suit[: len(cards)] = [suits.index(led) if led in suits else 0 for led in led_by]
    if rules.swaps_last_trump:
        game.swaps_last = sum(1 << side for side in rules.no_trump_leads(deal))
    duties, mask = game.duties, lru_cache(tables.mask)
    leads: list[tuple[int, Lead | None]] = [*enumerate(suits), (LEADING, None)]
    for taken, seat in product(range(len(cards) // rules.players), range(rules.players)):
        for number, led in leads:
            for place, duty in enumerate(rules.duties(deal, taken, seat, led)):
                duties[taken, seat, number, place] = mask(duty.cards)


def _fill_in_combinations(tables: Tables, rules: SeveralCardRules) -> None:
    found = _combinations(rules, tables.deal.ranking)
    for rows, sets in zip(
        (tables.game.combinations, tables.game.winning_hands), found, strict=True
    ):
        for row, (cards, size, rank) in enumerate(sets):
            rows[row] = tables.mask(cards), size, rank


_Sets = list[tuple[Cards, int, int]]


@lru_cache(maxsize=256)
def _combinations(rules: SeveralCardRules, ranking: Ranking) -> tuple[_Sets, _Sets]:
    """Return the combinations, the largest first, and the hands that win the deal at once."""

    def rank(cards: Cards) -> int:
        made = rules.combination(cards, ranking.trump_suit)
        return 1 + rules.combination_order.index(made) if made else 0

    deck = ranking.sort(rules.deck)
    return (
        [
            found
            for size in range(min(rules.hand_size, 4), 2, -1)
            for found in _sets(deck, size, rank)
        ],
        list(_sets(deck, rules.hand_size, lambda hand: rules.hand_ends_deal(hand, ranking))),
    )


def _sets(deck: Cards, size: int, rank: Callable[[Cards], int]) -> Iterator[tuple[Cards, int, int]]:
    """Yield the sets of `size` cards to which `rank` gives a rank, as rows for a `Game`.

    Only cards of one suit or of one rank are tried. If all choices among such cards rank the same,
    one row stands for them all.
    """
    for kind in (*Suit, *Rank):
        alike = tuple(card for card in deck if card.suit is kind or card.rank is kind)
        ranks = {cards: int(rank(cards)) for cards in combinations(alike, size)}
        if len(set(ranks.values())) == 1:
            ranks = {alike: ranks.popitem()[1]}
        yield from ((cards, size, own) for cards, own in ranks.items() if own)

"""How cards get from the deck to the hands: the deal, the shown card and the draw."""

from zlib import crc32

from kozel_core.model.cards import Card, Cards, Suit, write_cards
from kozel_core.model.deal import Deal, Slots
from kozel_core.model.pack import Pack, Refill, SeenPack, Showing
from kozel_core.model.ranking import Ranking
from kozel_core.rules.base import Rules


def with_trumps_named(rules: Rules, deal: Deal) -> Deal:
    """Show the card that names the trump suit, in a deal whose cards are all still in the stock."""
    shown = shown_card(rules, deal.number, deal.pack.stock)
    return deal.changed(ranking=ranking_by(rules, shown), pack=Pack(deal.pack.stock, shown))


def ranking_by(rules: Rules, shown: Card | None) -> Ranking:
    return rules.ranking(shown.suit if shown else Suit.CLUBS)


def shown_card(rules: Rules, deal_number: int, deck: Cards) -> Card | None:
    dealt = rules.hand_size * rules.players
    match rules.dealing.show:
        case Showing.LAST_DEALT:
            return deck[dealt - 1]
        case Showing.FIRST_DEALT if deal_number > 1:
            always = set(deck).intersection(*(rules.ranking(suit).trumps for suit in Suit))
            return next(
                (card for card in deck[: dealt : rules.players] if card not in always), None
            )
        case Showing.UNDER_STOCK:
            return deck[dealt]
        case Showing.INSIDE_STOCK:
            return deck[(dealt + len(deck)) // 2]
        case _:
            return None


def places_of(rules: Rules, dealer: int, seat: int) -> range:
    """Return the places in the deck, counted from 0, of the cards that a seat is first dealt."""
    first = (seat - first_served(rules, dealer)) % rules.players
    return range(first, rules.hand_size * rules.players, rules.players)


def first_served(rules: Rules, dealer: int) -> int:
    return rules.left_of(_last_served(rules, dealer))


def _last_served(rules: Rules, dealer: int) -> int:
    return rules.left_of(dealer) if rules.dealing.refill is Refill.SECOND_HALF else dealer


def hand_out(rules: Rules, deal: Deal) -> Deal:
    """Deal whole hands from the stock, one card at a time."""
    dealt = rules.hand_size * rules.players
    _, refill, show = rules.dealing
    last_served = _last_served(rules, deal.dealer)
    hands = tuple(
        deal.ranking.sort(deal.pack.stock[place] for place in places_of(rules, deal.dealer, seat))
        for seat in range(rules.players)
    )
    holders = {Showing.LAST_DEALT: last_served, Showing.FIRST_DEALT: rules.left_of(last_served)}
    # Where one tap plays a card, the card drawn for it must not appear under the same finger.
    spare = (None,) * (refill is Refill.DRAW and not rules.several_cards)
    return deal.changed(
        hands=hands,
        slots=tuple(hand + spare for hand in hands),
        pack=Pack(
            _with_shown_card_put_back(rules, deal, deal.pack.stock[dealt:]),
            deal.pack.shown,
            shown_to=holders.get(show) if deal.pack.shown else None,
        ),
    )


def draw(rules: Rules, deal: Deal) -> Deal:
    """Fill the hands up after a trick, one card at a time, starting with its taker."""
    taker, players = deal.leader, rules.players
    drawn = deal.pack.stock[: (rules.hand_size - len(deal.hands[taker])) * players]
    hands, slots = [], []
    for seat, hand in enumerate(deal.hands):
        new = drawn[(seat - taker) % players :: players]
        hands.append(deal.ranking.sort(hand + new))
        slots.append(into_gaps(deal.slots[seat], hand, new))
    bottom_drawn = rules.dealing.show is Showing.UNDER_STOCK and drawn[-1] == deal.pack.shown
    return deal.changed(
        hands=tuple(hands),
        slots=tuple(slots),
        pack=Pack(
            deal.pack.stock[len(drawn) :],
            deal.pack.shown,
            shown_to=rules.right_of(taker) if bottom_drawn else deal.pack.shown_to,
        ),
    )


def seen(rules: Rules, pack: Pack) -> SeenPack:
    half = (1 if pack.stock else 2) if rules.dealing.refill is Refill.SECOND_HALF else 0
    return SeenPack(len(pack.stock), pack.shown, pack.shown_to, half)


def into_gaps(slots: Slots, kept: Cards, new: Cards) -> Slots:
    """Lay new cards into a hand's slots without moving the cards that are kept.

    They take the slots that were already empty. If there are none, they take the slots of the cards
    that have just left.
    """
    arriving, has_room = iter(new), None in slots
    return tuple(
        [
            card if card in kept else None if card and has_room else next(arriving, None)
            for card in slots
        ]
    )


def _with_shown_card_put_back(rules: Rules, deal: Deal, stock: Cards) -> Cards:
    if deal.pack.shown is None or rules.dealing.show.is_dealt:
        return stock
    rest = tuple(card for card in stock if card != deal.pack.shown)
    place = len(rest)
    if rules.dealing.show is Showing.INSIDE_STOCK:
        # The record fixes this place, but no player can work it out without the whole deck.
        # Stored deals are replayed through this formula, so it must never change.
        place = crc32(write_cards(deal.deck).encode()) % len(stock)
    return (*rest[:place], deal.pack.shown, *rest[place:])

"""Sets of cards that take the lead in the several-card games, and the tests that spot them."""

from enum import StrEnum

from kozel_core.cards import Cards, Rank, Suit


class Combination(StrEnum):
    """Listed from the best. Each game says which it has, and of what cards."""

    BURA = "bura"
    TRUMP_MOLOTKA = "trump-molotka"  # козырная молотка
    FOUR_ENDS = "four-ends"  # четыре конца
    MOLODKA = "molodka"
    MOSCOW = "moscow"


def are_four_of_suit(cards: Cards, suit: Suit) -> bool:
    return len(cards) == 4 and all(card.suit is suit for card in cards)


def are_of_rank(cards: Cards, count: int, rank: Rank) -> bool:
    return len(cards) == count and all(card.rank is rank for card in cards)

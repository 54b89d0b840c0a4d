"""Deals of `burkozel`, `kozel36` and `bura` in which hearts are trumps."""

from tests.core.positions import table

HANDS = ("Ks 9s 6c 7d", "As Ts 8c 7h", "Qs Ac Td 8h")
NOTHING = "Qs 8c 7d 9d"
MOLODKA, MOSCOW, BURA, FOUR_TENS = "Kc Qc Jc 9c", "Ah As Ad 6s", "Kh Qh Jh 9h", "Tc Ts Th Td"


def game(id):
    return lambda *hands, **setup: table(id, *(hands or HANDS), shown="6h", **setup)


burkozel, kozel36, bura = map(game, ("burkozel", "kozel36", "bura"))


def asked_in_turn(deal):
    seats = []
    while deal.view(None).questions.is_open:
        seats.append(deal.turn)
        deal = deal.do(f"{deal.turn} pass")
    return seats

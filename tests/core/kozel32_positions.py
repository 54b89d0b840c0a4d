"""The first and the second deal of `kozel32`, and hands to play them with."""

from tests.core.positions import history, table

HANDS = ("Th 9s Qd 8c", "Kh 8s Jd 7d", "9h Ts Ac Ad", "Ah 7s Qs 8d")


def first(*hands, **setup):
    return table("kozel32", *hands, **setup)


def second(*hands, **setup):
    """Seat 2 led the first deal, so side 0 may not lead trumps."""
    return table("kozel32", *hands, earlier=history(), **setup)

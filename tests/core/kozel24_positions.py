"""Hands and positions of `kozel24` that several test modules use."""

from tests.core.positions import dealt

HANDS = ("Ah Kh 6s Qs Jd Kc", "Th Qh Ks Jc Ac 6d", "As Ts Ad Qd Js Tc", "6h Td Kd 6c Qc Jh")

QUEENLESS = ("Qc Qs Ah Th Kh 6h", "Jc Js As Ts Ks 6s", "Qh Qd 6c Kc Ad Td", "Jh Jd Ac Tc Kd 6d")
ONE_TRUMP = ("Qc Qs Jc Ah Th Kh", "Kc 6h As Ts Ks 6s", "Qh Js 6c Jh Ad Td", "Qd Jd Ac Tc Kd 6d")
PARTNER_ALL_TRUMPS = (
    "Qc Ah Th Kh 6h As",
    "Qs Qh Ts Ks 6s Ad",
    "Jc Js Jh Jd Ac Tc",
    "Qd 6c Kc Td Kd 6d",
)
BOTH_PARTNERS = ("Qc Ah Th Kh 6h As", "Qs Qh Qd Jc Js Td", "Kc Ts Ks 6s Ad Kd", "6c Jh Jd Ac Tc 6d")
BOTH_SIDES = ("Kc Ah Th Kh 6h As", "Qc Ts Ks 6s Ad Td", "Jc Js Jh Jd Ac Kd", "6c Qs Qh Qd Tc 6d")

SWEEP = ("6c Qc Qs Qh Qd Ad", "Jc Js Td Ah Th Kh", "Jh Jd Kd As Ts Ks", "Ac Tc Kc 6d 6h 6s")
SWEEP_PLAYS = "Ad Td Kd 6d  6c Jc Jh Ac  Qc Js Jd Tc  Qs Ah As Kc  Qh Th Ts 6h  Qd Kh Ks 6s"


def caught(**setup):
    """Side 0 loses its queen."""
    return dealt("Qc", "6c", "", "", **setup).after("Qc 6c")


# Seat 3 is last to play in trick 5, with 6♣ and 10♣. Its partner has shown out of trumps, so a
# rival holds Q♣ and must play her in the last trick.
QUEEN_IS_AWAITED = dealt(
    "Qc Qs Qh Qd Jc Js", "As Ts Ks 6s Ah Th", "Kh 6h Ad Td Kd 6d", "6c Tc Kc Ac Jd Jh"
).after("Js As Ad Kc  Jc Ts Td Ac  Qd Ah Kh Jd  Qh Th Kd Jh  Qs Ks 6d")
# Seat 0 is to lead trick 3. The only trump that it does not hold is Q♣, and its partner has none.
QUEEN_IS_FORCED = dealt(
    "6c Qs Qh Qd Jc Kc", "Qc Js Jh As Ts Ks", "Jd 6s Th Kh 6h Ad", "Ac Tc Ah Td Kd 6d"
).after("Qs Js Jd Ac  Qh Jh 6s Tc")

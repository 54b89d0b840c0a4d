"""A deal of `turnup`, in which hearts are trumps unless another card is shown."""

from tests.core.positions import table

HANDS = (
    "Ad 7d Ac 7c Qc Jc 7h 8h",
    "Td Kd Tc 8c Qs Js As 7s",
    "Kc 9c Ts Ks Qh Jh Ah 9h",
    "9d 8d 9s 8s Qd Jd Th Kh",
)


def turnup(*hands, shown="Kh", **setup):
    return table("turnup", *(hands or HANDS), shown=shown, **setup)

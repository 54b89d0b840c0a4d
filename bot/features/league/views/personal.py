"""The lines of /me that belong to no league."""

from bot.features.league.personal import Personal
from bot.ui.wording.texts import Texts
from kozel_core.luck import Count

# These are in standard deviations. Chance alone takes one count in 20, and one in 370, beyond them.
NOTICEABLE, RARE = 2, 3
FEWEST_DEALS = 10  # With fewer, a count is too coarse for those shares to hold.


def level_lines(texts: Texts, figures: Personal) -> list[str]:
    return [texts("me-against-level", **own._asdict()) for own in figures.against_levels]


def luck_lines(texts: Texts, figures: Personal) -> list[str]:
    if not figures.deals:
        return []
    counts = figures.luck._asdict().items()
    is_early = figures.deals < FEWEST_DEALS
    verdicts = [] if is_early else [_verdict(texts, what, count) for what, count in counts]
    return [
        texts("me-luck", deals=figures.deals),
        *(texts(f"me-luck-{what}", got=c.got, expected=round(c.expected)) for what, c in counts),
        " ".join(filter(None, verdicts)) or texts("me-luck-early" if is_early else "me-luck-usual"),
    ]


def _verdict(texts: Texts, what: str, count: Count) -> str:
    if (distance := abs(count.deviations)) < NOTICEABLE:
        return ""
    way = "more" if count.deviations > 0 else "fewer"
    return texts("me-luck-unusual", what=what, way=way, rare=int(distance >= RARE))

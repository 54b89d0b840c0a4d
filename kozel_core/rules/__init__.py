"""The parts that games are written with: a base class, two trick engines and the mechanics."""

from kozel_core.model.deal import Deal
from kozel_core.model.pack import Dealing, Refill, Showing
from kozel_core.model.ranking import Ranking, ranking_of
from kozel_core.rules import scoring
from kozel_core.rules.base import Duty, Rules
from kozel_core.rules.catch import Catch
from kozel_core.rules.claims import ClaimRules
from kozel_core.rules.one_card import OneCardRules
from kozel_core.rules.setup import Aspect, Option, number_in
from kozel_core.rules.several_cards import SeveralCardRules
from kozel_core.rules.street import StreetRules

__all__ = [
    "Aspect",
    "Catch",
    "ClaimRules",
    "Deal",
    "Dealing",
    "Duty",
    "OneCardRules",
    "Option",
    "Ranking",
    "Refill",
    "Rules",
    "SeveralCardRules",
    "Showing",
    "StreetRules",
    "number_in",
    "ranking_of",
    "scoring",
]

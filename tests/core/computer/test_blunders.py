"""What counts as a play that a partner would curse, and that no level makes one."""

from random import Random

import pytest

from kozel_core import parse_action
from kozel_core.computer.blunders import Blunder, blunder_in
from tests.core.levels import every_level
from tests.core.positions import dealt, table

pytestmark = pytest.mark.xdist_group("compiled")

PARTNERS_ACE = dealt("Kh", "Ah", "6h Th", "Ts Kd Qh Qd Js Jh").after("Kh Ah 6h")
LOST_TRICK = dealt("Ah Th", "Kh", "6h", "Ts 6s Ad Kd Td 6d").after("Ah Kh 6h")
KING_OR_BLANK = dealt("Ah Th", "Kh", "6h", "Ks 6s Ad Kd Td 6d").after("Ah Kh 6h")
UNDER_TRUMP = dealt("Kd", "Ad", "Ac As Ts Ks 6s Ah", "6c Qs Tc Th Kh 6h").after("Kd Ad Ac")
QUEEN_TO_LEAD = dealt("Qc Jd Ah Ks 6s 6d", "6c", "", "").after()
ASKED_TO_LEAD = dealt("As Ts Ah 6d Kd Kc", "Ks 6h Qc Qd", "6s Th Ad Qs Jc", "Kh Td 6c Qh").after()
SEVERAL = table("burkozel", "Ah Kh 7s 8d", "Ts Td 6s 7d", shown="9c").plays("Ah Kh")
CURSED = [
    (PARTNERS_ACE, "3 play Jh", Blunder.OVER_PARTNER),
    (LOST_TRICK, "3 play Ts", Blunder.POINTS_AWAY),
    (dealt("6c", "Ts As 6h 6d Ks Kh", "", "").after("6c"), "1 play As", Blunder.POINTS_AWAY),
    (KING_OR_BLANK, "3 play Ks", Blunder.POINTS_AWAY),
    (UNDER_TRUMP, "3 play Tc", Blunder.POINTS_AWAY),
    (SEVERAL, "1 play Ts 6s", Blunder.POINTS_AWAY),
    (QUEEN_TO_LEAD, "0 play Qc", Blunder.QUEEN_INTO_CATCH),
    (dealt("6c", "Qc Jd", "", "").after("6c"), "1 play Qc", Blunder.QUEEN_INTO_CATCH),
    (ASKED_TO_LEAD.do("2 wink lead-diamonds"), "0 play Ah", Blunder.SIGNAL_IGNORED),
]
EXCUSED = [
    (PARTNERS_ACE, "3 play Ts"),
    (
        dealt("Ah", "6h", "Ts Kd Qh Qd Js Jh", "Th Kh").after("Ah 6h"),
        "2 play Jh",
    ),  # a rival is next
    (dealt("Kh", "Ah", "6h Th", "Ts Kd Qc Qd Js Jh").after("Kh Ah 6h"), "3 play Qc"),  # she is safe
    (dealt("Ah", "Kh", "6h", "Th Ts 6s Kd 6d Td").after("Ah Kh 6h"), "3 play Th"),  # no choice
    (dealt("Qc 6c Ah Ks 6s 6d", "", "", "").after(), "0 play Qc"),
    (dealt("Qc Jd Ah Ks 6s 6d", "", "6c", "").after().do("2 wink top-trump"), "0 play Qc"),
    (ASKED_TO_LEAD, "0 play Ah"),
]


@pytest.mark.parametrize(("position", "move", "blunder"), CURSED)
def test_is_a_blunder(position, move, blunder):
    assert blunder_in(position.view(position.turn), parse_action(move)) is blunder


@pytest.mark.parametrize(("position", "move"), EXCUSED)
def test_is_no_blunder(position, move):
    assert position.match.refusal(parse_action(move)) is None
    assert blunder_in(position.view(position.turn), parse_action(move)) is None


@every_level
@pytest.mark.parametrize("position", [position for position, *_ in CURSED[:-1]])
def test_no_seed_makes_a_level_play_one(choose, position):
    view = position.view(position.turn)
    assert {blunder_in(view, choose(view, Random(seed))) for seed in range(40)} == {None}

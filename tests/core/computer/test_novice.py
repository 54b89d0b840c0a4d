from kozel_core.computer.novice import novice_move
from tests.core.kozel24_positions import BOTH_SIDES, HANDS, ONE_TRUMP
from tests.core.positions import dealt, table


def choice(position):
    return str(novice_move(position.view(position.turn)))[2:]


def test_gives_points_to_a_winning_partner():
    assert choice(dealt("6h", "Ah", "Kh Th", "6s 6d Ks Kd Ad Kc").after("6h Ah Kh")) == "play Ad"


def test_gives_nothing_to_a_winning_rival():
    assert choice(dealt("Ah", "Th Kh 6h", "", "").after("Ah")) == "play 6h"


def test_takes_a_trick_that_it_can():
    assert choice(dealt(*HANDS).after("Kh Th As 6h Qh Tc Jh")) == "play Qs"


def test_guards_the_queen_while_the_six_may_be_behind_her():
    assert choice(dealt("Ac", "Qc Jh Jd Th Kh 6h", "6c", "").after("Ac")) == "play Jh"


def test_gets_the_queen_away_when_no_rival_is_left_to_play():
    assert choice(dealt("Kc 6c", "Qs", "Jc", "Qc Jd").after("Kc Qs Jc")) == "play Qc"


def test_risks_the_queen_against_one_rival_when_she_is_about_to_be_bare():
    assert choice(dealt("Ac", "Qc Jd Ah Th Kh 6h", "6c", "").after("Ac")) == "play Qc"


def test_catches_the_queen():
    assert choice(dealt("Qc", "6c Kc", "", "").after("Qc")) == "play 6c"


def test_keeps_the_six_for_the_queen():
    assert choice(dealt("Ac", "6c Kc Ah Th Kh 6h", "Qc", "").after("Ac")) == "play Kc"


def test_answers_every_offer():
    assert choice(dealt(*BOTH_SIDES)) == "redeal"
    assert choice(dealt(*ONE_TRUMP)) == "give"
    assert choice(dealt(*ONE_TRUMP).do("1 give")) == "return 6d"


def test_beats_several_cards_as_cheaply_as_it_can():
    position = table("burkozel", "Th 6h 7s 8d", "Ah 7h 6c Kd", shown="9c").plays("Th 6h")
    assert choice(position) == "play Ah 7h"


def test_throws_its_cheapest_cards_on_what_it_cannot_beat():
    position = table("burkozel", "Ah Th 7s 8d", "As 7h 6c 9d", shown="9c").plays("Ah Th")
    assert choice(position) == "play 7h 9d"

"""What holds for every level, and what the Master plays for."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from kozel_core import Ending, Verb
from kozel_core.computer import signalling
from kozel_core.computer.calls import sure_call
from kozel_core.computer.master import HURRIED, Master
from kozel_core.computer.sampling.imagine import imagine
from kozel_core.games import GAMES
from tests.core.kozel24_positions import BOTH_SIDES, HANDS, ONE_TRUMP
from tests.core.levels import LEVELS, choice, every_level
from tests.core.positions import dealt, history, table
from tests.core.seeded_matches import SETUPS, played, played_to

pytestmark = pytest.mark.xdist_group("compiled")
TRUE_CALLS = (Ending.CLAIM, Ending.REVOKE, Ending.SKIPPED_CUT)


@every_level
def test_with_one_seed_the_choice_does_not_change_when_the_hidden_cards_do(choose):
    changed = 0
    for seed in range(12):
        if match := played_to(seed, seed):
            seat = match.turn
            hands = imagine(match.view(seat), Random(seed)).hands
            other = replace(match, deal=replace(match.deal, hands=hands))
            changed += hands != match.deal.hands
            assert choose(other.view(seat), Random(1)) == choose(match.view(seat), Random(1))
    assert changed >= 10


@every_level
@pytest.mark.parametrize("game", GAMES)
def test_in_every_game_the_view_and_the_seed_fix_the_choice(choose, game):
    setup = next(setup for setup in SETUPS if setup[0] == game)
    open_states = [match for match, _ in played(setup) if match.turn is not None]
    for match in Random(0).sample(open_states, min(len(open_states), 3)):
        view = match.view(match.turn)
        first = choose(view, Random(1))
        choose(view, Random(2))  # compiled code must carry nothing over
        assert choose(view, Random(1)) == first


@every_level
@pytest.mark.parametrize("hands", [BOTH_SIDES, ONE_TRUMP, HANDS])
def test_makes_every_decision_of_a_deal_legally_whatever_is_signalled(choose, hands):
    match, random = dealt(*hands).match, Random(0)
    while not match.result:
        for seat in range(4):
            bluffs = [a for a in match.legal_actions(seat) if not hasattr(a, "verb")]
            match = match.apply(random.choice(bluffs))[0] if bluffs else match
        view = pickle.loads(pickle.dumps(match.view(match.turn)))
        move = choose(view, random)
        match, _ = match.apply(replace(move, verb=Verb.PASS) if move.verb is Verb.REDEAL else move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("setup", SETUPS[::2], ids=str)
def test_each_level_moves_legally_and_fairly_in_every_game(level, setup):
    random = Random(0)
    open_states = [match for match, _ in played(setup) if match.turn is not None]
    for match in random.sample(open_states, min(len(open_states), 12 if level == "novice" else 4)):
        view = match.view(match.turn)
        move = LEVELS[level](view, random)
        assert move in view.fair_moves or match.apply(move)[0].result.ending in TRUE_CALLS
        assert {w.signal for w in signalling.honest_winks(view)} <= {*view.palette}


@every_level
def test_never_cheats_and_calls_only_what_it_can_prove(choose):
    cutting = dealt(*HANDS, street="on")
    assert choice(choose, cutting) == "offer-cut"
    skipped = cutting.do("3 skip-cut")
    assert [str(sure_call(skipped.view(seat))) for seat in (0, 2)] == ["None", "2 call-cut"]
    fair = cutting.do("3 offer-cut")
    assert choice(choose, fair.after("Ah")) == "play Th"
    assert choice(choose, fair.after("Ah Ks As 6h Kh")) == "play Th"
    assert choice(choose, fair.after("Ah Ks As 6h Kh Th")) == "call-revoke"


@pytest.mark.parametrize("level", LEVELS)
def test_claims_sixty_one_and_no_less(level):
    start = table("bura", "Ah 7s 8d 6c", "7h 8s 9d 7c", shown="9c")
    assert choice(LEVELS[level], start.having_taken(61, None)) == "claim"
    assert not sure_call(start.having_taken(60, None).view(0))


@pytest.mark.parametrize("level", LEVELS)
def test_lays_a_combination(level):
    position = table("burkozel", "7h 8s 9d 7c", "As Ah Ad Ac", shown="9c")
    assert choice(LEVELS[level], position).startswith("lay")


@every_level
def test_picks_a_card_to_give_back(choose):
    assert choice(choose, dealt(*ONE_TRUMP).do("1 give")).startswith("return")


@every_level
def test_catches_the_queen(choose):
    assert choice(choose, dealt("Qc", "6c Kc", "", "").after("Qc")) == "play 6c"


@every_level
def test_throws_in_a_hopeless_deal(choose):
    position = dealt("6s 6h 6d Ks Kh Jd", "Qc Qs 6c Jc", "Kd Ts Th Td Kc Tc", "Qh Qd Js Jh")
    assert choice(choose, position) == "redeal"


@every_level
def test_gives_points_to_a_partner_who_promises_the_trick(choose):
    position = dealt("Ac Qh Ah As Ad Jd", "Th Kh 6h Ks 6s 6d", "Qd Jh Kd", "6c Qc").after("Ac")
    promised = position.do("3 wink top-trump", "3 wink my-trick")
    assert choice(choose, promised) == "play Th"


def test_the_novice_leads_the_suit_that_the_partner_asks_for():
    position = dealt("As Ts Ah 6d Kd Kc", "Ks 6h Qc Qd", "6s Th Ad Qs Jc", "Kh Td 6c Qh").after()
    asked = position.do("2 wink lead-diamonds")
    assert (choice(LEVELS["novice"], position), choice(LEVELS["novice"], asked)) == (
        "play Ah",
        "play 6d",
    )


def test_the_master_plays_some_positions_differently_when_the_score_differs():
    differs = 0
    for seed in range(60):
        if match := played_to(seed, 9):
            best = set()
            for record in ((10, 0), (0, 10)):
                view = replace(match, results=tuple(history(record=record))).view(match.turn)
                best.add(Master(Random(0), HURRIED).choose(view))
            differs += len(best) == 2
    assert differs >= 2

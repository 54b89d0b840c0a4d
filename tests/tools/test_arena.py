import sys

import pytest

from kozel_core import rules_for
from kozel_core.games import GAMES
from tests.support.processes import ROOT, finished
from tools.arena.duel import Tally, play_pair
from tools.arena.players import player_named


def duel(first, second, pairs, game="kozel24"):
    tally, players = Tally(), [player_named(first), player_named(second)]
    for seed in range(pairs):
        play_pair(rules_for(game), players, seed, tally)
    return tally


@pytest.mark.parametrize("game", ["kozel24", "big", "jacks", "bura"])
def test_a_player_draws_with_itself_in_every_pair(game):
    assert set(duel("random", "random", 5, game).margins) == {0}


@pytest.mark.parametrize("game", ["kozel24", "turnup", "jacks", "burkozel", "bura"])
def test_the_better_player_comes_out_ahead_whatever_the_record_counts(game):
    tally = duel("novice", "random", 60, game)
    assert tally.mean > 2 * tally.error
    assert duel("random", "novice", 60, game).mean == -tally.mean


@pytest.mark.xdist_group("compiled")
def test_seeing_every_card_beats_the_baseline():
    tally = duel("all-seeing", "baseline", 40)
    assert tally.mean > 2 * tally.error


@pytest.mark.real_time
async def test_the_command_names_the_players_when_one_is_unknown():
    code, output = await finished((sys.executable, "-m", "tools.arena", "novice", "me"), {}, ROOT)
    assert (code, "there are random, novice" in output) == (2, True)


@pytest.mark.xdist_group("compiled")
@pytest.mark.parametrize("game", GAMES)
def test_ismcts_and_the_master_play_every_game(game):
    tally = duel("master:moves=500", "ismcts:seconds=0.002", 1, game)
    assert all(tally.seconds)

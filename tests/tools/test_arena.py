import json
import shutil
import sys
from dataclasses import replace
from random import Random

import pytest

from kozel_core import rules_for
from kozel_core.computer.effort import Effort
from kozel_core.games import GAMES
from tests.core.seeded_matches import played_to
from tests.support.processes import ROOT, finished
from tools.arena.duel import Player, Tally, play_matches, play_pair
from tools.arena.players import player_named
from tools.arena.regret import regrets


def duel(first, second, pairs, game="kozel24", play=play_pair):
    tally, players = Tally(), [player_named(first), player_named(second)]
    for seed in range(pairs):
        play(rules_for(game), players, seed, tally)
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


@pytest.mark.parametrize("game", ["kozel24", "burkozel"])
def test_whole_matches_are_shared_evenly_with_oneself_and_won_against_random_play(game):
    assert set(duel("random", "random", 3, game, play_matches).margins) == {0.5}
    tally = duel("novice", "random", 15, game, play_matches)
    assert tally.mean - 0.5 > 2 * tally.error


def test_a_partner_takes_one_seat_of_each_side_and_is_not_timed():
    def noting(seats):
        def move(match, _):
            seats.append(match.turn)
            return match.view(match.turn).fair_moves[0]

        return Player(move)

    first, second, partner, tally = [], [], [], Tally()
    play_pair(rules_for("kozel24"), [noting(first), noting(second)], 5, tally, noting(partner))
    assert ({*first}, {*second}, {*partner}) == ({1, 2}, {1, 2}, {3, 0})
    assert [*map(len, tally.seconds)] == [len(first), len(second)]


async def result_line(pairs, *more):
    """The arena runs as a program, since forking this process, which has threads, can hang."""
    command = (sys.executable, "-m", "tools.arena", "novice", "random", "--pairs", pairs, *more)
    code, output = await finished(command, {}, ROOT)
    assert code == 0, output
    return output.splitlines()[0]


@pytest.mark.real_time
async def test_a_run_is_the_same_if_it_is_taken_up_again_or_shared_among_processes(tmp_path):
    def margins(log):
        rows = map(json.loads, log.read_text().splitlines())
        return [(row["seed"], *row["margins"]) for row in rows]

    resumed, shared = tmp_path / "resumed.log", tmp_path / "shared.log"
    await result_line("4", "--log", resumed)
    line = await result_line("10", "--log", resumed)
    assert await result_line("10", "--log", shared, "--processes", "2") == line
    assert margins(resumed) == margins(shared)
    assert [seed for seed, _ in margins(shared)] == [*range(10)]
    assert len({margin for _, margin in margins(shared)}) > 1


def test_another_checkout_moves_and_signals_with_its_own_code(tmp_path):
    core = shutil.copytree(ROOT / "kozel_core", tmp_path / "kozel_core")
    (core / "computer" / "master.py").write_text(
        "from kozel_core.computer.effort import Effort\n"
        "from kozel_core.computer.usual import usual_move\n"
        "FULL = Effort()\n"
        "class Master:\n"
        "    def __init__(self, *_): self.choose = usual_move\n"
    )
    other = f"master+signals@{tmp_path}"
    assert set(duel("novice+signals", other, 8).margins) == {0}
    assert set(duel("novice", other, 8).margins) != {0}
    assert set(duel("novice+signals", other, 1, play=play_matches).margins) == {0.5}


def test_a_folder_without_a_master_is_refused(tmp_path):
    with pytest.raises(ValueError, match="no Master in"):
        player_named(f"master@{tmp_path}")


@pytest.mark.xdist_group("compiled")
def test_sight_of_the_partner_is_of_that_hand_and_no_other():
    def moves(first, second):
        """Return the moves in some deals, with the hands of two other seats exchanged."""
        for match in filter(None, (played_to(seed, 4) for seed in range(12))):
            hands = list(match.deal.hands)
            one, two = ((match.turn + step) % 4 for step in (first, second))
            hands[one], hands[two] = hands[two], hands[one]
            match = replace(match, deal=match.deal.changed(hands=tuple(hands)))
            yield player_named("sees-partner:moves=2000").move(match, Random(0))

    assert [*moves(1, 3)] == [*moves(1, 1)] != [*moves(1, 2)]


@pytest.mark.xdist_group("compiled")
def test_a_longer_search_finds_more_fault_with_random_play_than_with_the_network():
    players = [player_named("network"), player_named("random")]
    by_deal = [regrets(rules_for("kozel24"), players, seed, Effort(moves=9000)) for seed in (0, 1)]
    network, random = map(sum, zip(*by_deal, strict=True))
    assert 0 <= 3 * network < random

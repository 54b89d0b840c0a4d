"""The computer players apart from their strength: speed, blunders, and the coach's reviews."""

import argparse
import time
from collections import Counter
from functools import partial
from random import Random

from kozel_core import Verb, rules_for
from kozel_core.computer.blunders import Blunder, blunder_in
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.compiling import compiled
from kozel_core.computer.fast.habits import play_out
from kozel_core.computer.fast.search import Search
from kozel_core.computer.levels import Level
from kozel_core.computer.master import Master, appraise
from kozel_core.computer.mistake import worth_telling
from kozel_core.computer.novice import novice_move
from kozel_core.computer.players import player_for
from kozel_core.computer.reasons import Why, advice_for
from kozel_core.computer.signalling import honest_winks
from kozel_core.games import GAMES
from kozel_core.review import choices_in
from kozel_core.view import view_of
from tests.support.reviews import costliest
from tools.arena.duel import ordinary_deal

PLAY_OUTS_A_DEAL = 200
UNGUARDED = {
    "random": lambda random, view: random.choice(view.fair_moves),
    "rules-of-thumb": lambda _, view: novice_move(view),
}
# A move is clearly bad if a longer search, with another seed, finds it this much worse.
CLEAR_COST = 1.0
REFEREE = Effort(moves=100_000, habit_share=0)


def deals(game, first_seed, how_many):
    options = {"teams": "on"} if game == "kozel36" else {}  # or it would have no partners
    for seed in range(first_seed, first_seed + how_many):
        random, rules = Random(seed), rules_for(game, options)
        yield ordinary_deal(rules, rules.shuffled(random), seed % rules.players), random


@compiled
def play_each_out(game, layouts, raters):
    made = 0
    for row in range(len(layouts)):
        made += play_out(game, layouts[row], raters, 0)
    return made


def speed(games, seed, how_many):
    """The engines take turns, so that the machine's drift falls on both. No layout is repeated."""
    print("| game | core, moves/s | compiled, moves/s | ratio |")
    for game in games:
        moves, seconds = Counter(), Counter()
        for match, random in deals(game, seed, how_many):
            while not match.result and match.deal.questions.open:
                match, _ = match.apply(match.view(match.turn).awaited_moves[-1])
            if match.result:
                continue
            deal, rules = match.deal, match.rules
            search = Search(match.view(match.turn), random, Effort())
            layouts = search.layouts(PLAY_OUTS_A_DEAL)
            play_each_out(search.tables.game, layouts[:0], search.raters)
            began = time.process_time()
            moves["compiled"] += play_each_out(search.tables.game, layouts, search.raters)
            seconds["compiled"] += (between := time.process_time()) - began
            while not deal.over:
                deal = rules.after(
                    deal, novice_move(view_of(rules, match.results, deal, deal.turn))
                )
                moves["core"] += 1
            seconds["core"] += time.process_time() - between
        core, fast = (moves[engine] / seconds[engine] for engine in ("core", "compiled"))
        print(f"| `{game}` | {core:,.0f} | {fast:,.0f} | {fast / core:.0f}× |", flush=True)


def played(match, choose, random, requests=0.0):
    """With true signals from everyone, and at that rate a request such as a person might make."""
    while not match.result:
        for seat in range(match.rules.players) if match.rules.palette else ():
            asks = [a for a in match.legal_actions(seat) if "wink lead" in str(a)]
            wish = [random.choice(asks)] if asks and random.random() < requests else []
            match = match.after_signals((*honest_winks(match.view(seat)), *wish))
        view = match.view(match.turn)
        match, _ = match.apply(choose(view) if len(view.moves) > 1 else view.moves[0])
    return match


def blunders(games, seed, how_many, levels=(*UNGUARDED, *Level)):
    """The levels shun just what is counted here. Two players that do not are for comparison."""
    print(
        f"| game | level | choices | with a blunder to hand | {' | '.join(Blunder)} | no reason |"
    )
    for game in games:
        for level in levels:
            counts = Counter()
            for match, random in deals(game, seed, how_many):
                if level in UNGUARDED:
                    choose = partial(UNGUARDED[level], random)
                else:
                    choose = player_for(Level(level), match.rules, random).choose
                for view, move in choices_in(played(match, choose, random, requests=0.01)):
                    counts.update(["all", blunder_in(view, move), advice_for(view, move).why])
                    counts["open"] += any(blunder_in(view, other) for other in view.fair_moves)
            cells = " | ".join(str(counts[kind]) for kind in ("all", "open", *Blunder))
            unexplained = counts[Why.NO_REASON] / counts["all"]
            print(f"| `{game}` | {level} | {cells} | {unexplained:.1%} |", flush=True)


def a_blunder(view, best, random):
    """By the rules of the yard alone: no search has a say in it."""
    found = [move for move in view.fair_moves if blunder_in(view, move) and move != best]
    return random.choice(found) if found else None


def a_costly_move(view, best, random):
    other = random.choice([move for move in view.fair_moves if move != best] or [best])
    judged = appraise(view, random, REFEREE, best, other) if other != best else None
    return other if judged and judged[best].worth - judged[other].worth >= CLEAR_COST else None


def reviews(games, seed, how_many):
    """Masters play a deal but for one bad move. It is found if its player's review tells of it."""
    print("| game | blunders | found | costly moves | found | the Master's moves | accused |")
    for game in games:
        counts = Counter()
        for number, (match, random) in enumerate(deals(game, seed, how_many)):
            plant, planted = (a_blunder, a_costly_move)[number % 2], []
            not_before = random.randrange(len(match.rules.deck) // 3)

            def choose(view, random=random, plant=plant, planted=planted, not_before=not_before):
                best = Master(random).choose(view)
                is_due = sum(len(trick.cards) for trick in view.all_tricks) >= not_before
                if planted or not is_due or best.verb is not Verb.PLAY:
                    return best
                planted += filter(None, [plant(view, best, random)])
                return planted[0] if planted else best

            choices = choices_in(played(match, choose, random))
            mistakes = costliest(choices, random)
            for move in planted:
                counts[plant] += 1
                counts[plant, "found"] += move in [
                    m.played for m in worth_telling(mistakes, move.seat)
                ]
            counts["own"] += len(choices) - len(planted)
            counts["accused"] += sum(mistake.played not in planted for mistake in mistakes)
        columns = (a_blunder, (a_blunder, "found"), a_costly_move, (a_costly_move, "found"))
        cells = " | ".join(str(counts[name]) for name in (*columns, "own", "accused"))
        print(f"| `{game}` | {cells} |", flush=True)


def main():
    measures = {"speed": speed, "blunders": blunders, "reviews": reviews}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--deals", type=int, default=100, help="of each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--levels", nargs="+", choices=[*UNGUARDED, *Level], help="whose blunders")
    arguments = parser.parse_args()
    levels = {"levels": arguments.levels} if arguments.levels else {}
    measures[arguments.measure](arguments.games, arguments.seed, arguments.deals, **levels)


if __name__ == "__main__":
    main()

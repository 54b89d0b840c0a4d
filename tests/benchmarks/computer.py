"""The computer players apart from their strength: speed, blunders, and the coach's reviews."""

import argparse
import time
from collections import Counter
from random import Random

from kozel_core import Verb, rules_for
from kozel_core.computer.blunders import Blunder, blunder_in
from kozel_core.computer.critic import costliest
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.compiling import compiled, overwrite
from kozel_core.computer.fast.game import tables_of
from kozel_core.computer.fast.habits import new_mind, play_out, weights_for
from kozel_core.computer.fast.state import State, before_first_lead
from kozel_core.computer.levels import Level
from kozel_core.computer.master import Master, appraise
from kozel_core.computer.novice import novice_move
from kozel_core.computer.players import player_for
from kozel_core.computer.reasons import Why, advice_for
from kozel_core.computer.signalling import honest_winks
from kozel_core.games import GAMES
from kozel_core.model.questions import OfferKind
from kozel_core.review import choices_in
from kozel_core.view import view_of
from tools.arena.duel import ordinary_deal

PLAY_OUTS_A_DEAL = 60
# A planted blunder is clear if a search of its own, with another seed, finds it this much worse.
CLEAR_COST = 1.0
REFEREE = Effort(moves=100_000, habit_share=0)


def deals(game, first_seed, how_many):
    options = {"teams": "on"} if game == "kozel36" else {}  # or it would have no partners
    for seed in range(first_seed, first_seed + how_many):
        random, rules = Random(seed), rules_for(game, options)
        yield ordinary_deal(rules, rules.shuffled(random), seed % rules.players), random


@compiled
def play_out_again(game, start, state, mind, times):
    made = 0
    for _ in range(times):
        overwrite(state, start)
        made += play_out(game, state, mind)
    return made


def speed(games, seed, how_many):
    """Both engines play the same deals in turn, so that the machine's drift falls on both."""
    print("| game | core, moves/s | compiled, moves/s | ratio |")
    for game in games:
        moves, seconds, mind = Counter(), Counter(), new_mind(weights_for(game))
        for match, _ in deals(game, seed, how_many):
            deal, rules = match.deal, match.rules
            while deal.questions.open and deal.questions.open[0].kind is not OfferKind.COMBINATION:
                deal = rules.after(deal, rules.awaited_moves(deal)[-1])
            if deal.over:
                continue
            tables = tables_of(match.view(None))
            arguments = tables.game, before_first_lead(tables, deal), State.new(), mind
            play_out_again(*arguments, 0)
            began = time.process_time()
            moves["compiled"] += play_out_again(*arguments, PLAY_OUTS_A_DEAL)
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
            for wink in (*honest_winks(match.view(seat)), *wish):
                match = match if match.refusal(wink) else match.apply(wink)[0]
        view = match.view(match.turn)
        match, _ = match.apply(choose(view) if len(view.moves) > 1 else view.moves[0])
    return match


def blunders(games, seed, how_many, levels=tuple(Level)):
    print(
        f"| game | level | choices | with a blunder to hand | {' | '.join(Blunder)} | no reason |"
    )
    for game in games:
        for level in levels:
            counts = Counter()
            for match, random in deals(game, seed, how_many):
                choose = player_for(Level(level), match.rules, random).choose
                for view, move in choices_in(played(match, choose, random, requests=0.01)):
                    counts.update(["all", blunder_in(view, move), advice_for(view, move).why])
                    counts["open"] += any(blunder_in(view, other) for other in view.fair_moves)
            cells = " | ".join(str(counts[kind]) for kind in ("all", "open", *Blunder))
            unexplained = counts[Why.ON_AVERAGE] / counts["all"]
            print(f"| `{game}` | {level} | {cells} | {unexplained:.1%} |", flush=True)


def reviews(games, seed, how_many):
    """Masters play a deal, but for one random move that is clearly worse than the best."""
    print("| game | planted | found | the Master's moves | accused |")
    for game in games:
        counts = Counter()
        for match, random in deals(game, seed, how_many):
            planted, not_before = [], random.randrange(len(match.rules.deck) // 3)

            def choose(view, random=random, planted=planted, not_before=not_before):
                best = Master(random).choose(view)
                is_due = sum(len(trick.cards) for trick in view.all_tricks) >= not_before
                if planted or not is_due or best.verb is not Verb.PLAY:
                    return best
                other = random.choice([m for m in view.fair_moves if m != best] or [best])
                judged = appraise(view, random, REFEREE, best, other)
                if judged[best].worth - judged[other].worth < CLEAR_COST:
                    return best
                planted.append(other)
                return other

            choices = choices_in(played(match, choose, random))
            named = {mistake.played for mistake in costliest(choices, random)}
            counts.update(planted=len(planted), found=len(named.intersection(planted)))
            counts.update(own=len(choices) - len(planted), accused=len(named.difference(planted)))
        cells = " | ".join(str(counts[name]) for name in ("planted", "found", "own", "accused"))
        print(f"| `{game}` | {cells} |", flush=True)


def main():
    measures = {"speed": speed, "blunders": blunders, "reviews": reviews}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--deals", type=int, default=100, help="of each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--levels", nargs="+", choices=list(Level), help="whose blunders")
    arguments = parser.parse_args()
    levels = {"levels": arguments.levels} if arguments.levels else {}
    measures[arguments.measure](arguments.games, arguments.seed, arguments.deals, **levels)


if __name__ == "__main__":
    main()

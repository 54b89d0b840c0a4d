"""Writes `matches.jsonl` when it is run with the `kozel_core` of release 3e70c48."""

import hashlib
import json
from pathlib import Path
from random import Random

from kozel_core import Match, obstacle_to, rules_for, write_record
from kozel_core.computer.novice import novice_move
from kozel_core.games import GAMES

MATCHES_FILE = Path(__file__).parent / "matches.jsonl"
MATCHES_A_GAME, MOST_DEALS = 6, 5

# The fields that go into a digest, in this order and under the names that they had in that release.
VIEW_FIELDS = """seat number dealer opener blind ranking tricks trick tricks_in_deal points record
    offer_open swapped_sides palette results verdict turn hand moves offer swap signals declined
    slots cut_offered leader hand_sizes open_hands stock shown shown_to half sets no_trump_leads
    last_card_swapped_by waiting"""
DEAL_FIELDS = """number dealer deck ranking opener hands offers declined swaps thrown_in_by tricks
    trick signals actions blind stock shown shown_to slots given_lead last_card_swapped_by
    cut_offered call waiting over"""


def seen_in(match, events, read=getattr):
    """Describe every view, the deal, the events and the Novice's next move after one action."""
    views = [match.view(seat) for seat in (None, *range(match.rules.players))]
    return repr(
        [
            [[read(view, name) for name in VIEW_FIELDS.split()] for view in views],
            [read(match.deal, name) for name in DEAL_FIELDS.split()],
            [
                (type(e).__name__, sorted(e.audience or ()), repr(e).split(", ", 1)[-1])
                for e in events
            ],
            match.turn is not None and novice_move(match.view(match.turn)),
        ]
    )


def digest(steps):
    return hashlib.sha256("".join(steps).encode()).hexdigest()[:16]


def random_match(game, seed):
    random, counts = Random(f"{game} {seed}"), GAMES[game].player_counts
    players, options = counts[seed % len(counts)], None
    while options is None or obstacle_to(game, options, players=players):
        options = {o.name: random.choice(o.values) for o in GAMES[game].known_options}
    rules = rules_for(game, options, players=players)
    match, deals = Match.start(rules, random.randrange(players), rules.shuffled(random)), []
    while True:
        steps = [seen_in(match, ())]
        while not match.result:
            anyones = match.legal_actions(random.randrange(players)) * (random.random() < 0.05)
            match, events = match.apply(
                random.choice(anyones or match.view(match.turn).awaited_moves)
            )
            steps.append(seen_in(match, events))
        deals.append({"record": write_record(match), "digest": digest(steps)})
        if match.verdict or len(deals) == MOST_DEALS:
            return {"game": game, "players": players, "options": options, "deals": deals}
        match = match.next_deal(rules.shuffled(random))


if __name__ == "__main__":
    matches = (random_match(game, seed) for game in GAMES for seed in range(MATCHES_A_GAME))
    MATCHES_FILE.write_text("".join(json.dumps(match) + "\n" for match in matches))

"""Describes the `kozel_core` that it imports. The tests compare today's with what it wrote."""

import hashlib
import inspect
import json
from dataclasses import fields
from enum import Enum
from pathlib import Path
from random import Random

import kozel_core
from kozel_core import Match, View, obstacle_to, rules_for, write_record
from kozel_core.computer.novice import novice_move
from kozel_core.games import GAMES

HERE = Path(__file__).parent
MATCHES_A_GAME, MOST_DEALS = 6, 5


def parameters(function):
    return [
        [p.name, p.kind.name, p.default is not p.empty]
        for p in inspect.signature(function).parameters.values()
    ]


def members(thing):
    """Each public member's parameters; None for one that is not called."""
    found = {name: getattr(thing, name) for name in dir(thing) if not name.startswith("_")}
    return {
        name: parameters(member) if inspect.isfunction(member) or inspect.ismethod(member) else None
        for name, member in found.items()
    }


def described(thing):
    if not inspect.isclass(thing):
        return {"called": parameters(thing)} if inspect.isfunction(thing) else {}
    if issubclass(thing, Enum):
        return {"values": {member.name: member.value for member in thing}}
    return {"called": parameters(thing.__init__), "members": members(thing)}


def plain_values(thing):
    found = {name: getattr(thing, name) for name in members(thing) if name != "known_options"}
    return {
        name: json.loads(json.dumps(value))
        for name, value in found.items()
        if isinstance(value, int | str | tuple | None) and name != "deck"
    }


def interface():
    deal = Match.start(rules := rules_for("kozel24"), 0, rules.deck).deal
    return {
        "names": {name: described(getattr(kozel_core, name)) for name in kozel_core.__all__},
        "deal": members(deal),
        "deal_fields": [field.name for field in fields(deal)],
        "view_fields": [field.name for field in fields(View)],
        "games": {
            game: {
                "members": members(rules_for(game)),
                "of_class": plain_values(GAMES[game]),
                "of_rules": plain_values(rules_for(game)),
                "options": {o.name: list(o.values) for o in GAMES[game].known_options},
            }
            for game in GAMES
        },
    }


def seen_in(match, events, known):
    """All that a program could read after one action, by the names that `known` lists."""
    views = [match.view(seat) for seat in (None, *range(match.rules.players))]
    return repr(
        [
            [[getattr(view, name) for name in known["view_fields"][1:]] for view in views],
            [getattr(match.deal, name) for name in known["deal_fields"]],
            [
                (type(e).__name__, sorted(e.audience or ()), repr(e).split(", ", 1)[-1])
                for e in events
            ],
            match.turn is not None and novice_move(match.view(match.turn)),
        ]
    )


def digest(steps):
    return hashlib.sha256("".join(steps).encode()).hexdigest()[:16]


def random_match(game, seed, known):
    random, counts = Random(f"{game} {seed}"), GAMES[game].player_counts
    players, options = counts[seed % len(counts)], None
    while options is None or obstacle_to(game, options, players=players):
        options = {o.name: random.choice(o.values) for o in GAMES[game].known_options}
    rules = rules_for(game, options, players=players)
    match, deals = Match.start(rules, random.randrange(players), rules.shuffled(random)), []
    while True:
        steps = [seen_in(match, (), known)]
        while not match.result:
            anyones = match.legal_actions(random.randrange(players)) * (random.random() < 0.05)
            match, events = match.apply(
                random.choice(anyones or match.view(match.turn).awaited_moves)
            )
            steps.append(seen_in(match, events, known))
        deals.append({"record": write_record(match), "digest": digest(steps)})
        if match.verdict or len(deals) == MOST_DEALS:
            return {"game": game, "players": players, "options": options, "deals": deals}
        match = match.next_deal(rules.shuffled(random))


if __name__ == "__main__":
    known = interface()
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in known.items())
    (HERE / "interface.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    matches = (random_match(game, seed, known) for game in GAMES for seed in range(MATCHES_A_GAME))
    (HERE / "matches.jsonl").write_text("".join(json.dumps(match) + "\n" for match in matches))

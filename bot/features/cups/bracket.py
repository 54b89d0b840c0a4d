"""Works out who meets whom. The best seeds get the byes, and meet each other last."""

from typing import NamedTuple

from bot.features.cups.cup import Cup, Decision, first_round


class Pairing(NamedTuple):
    node: int
    seeds: tuple[int | None, int | None]  # None: not yet known, or nobody
    is_bye: bool
    decision: Decision | None


def rounds(cup: Cup) -> list[list[Pairing]]:
    """Return each round's pairings, from the first round to the final."""
    entering: list[int | None] = [
        seed if seed < len(cup.sides) else None for seed in first_round(len(cup.sides))
    ]
    found: list[list[Pairing]] = []
    while len(entering) > 1:
        seeds = zip(entering[::2], entering[1::2], strict=True)
        pairings = [
            Pairing(node, pair, not found and None in pair, cup.decided.get(node))
            for node, pair in enumerate(seeds, len(entering) // 2)
        ]
        found.append(pairings)
        entering = [winner_of(pairing) for pairing in pairings]
    return found


def winner_of(pairing: Pairing) -> int | None:
    if pairing.is_bye:
        return pairing.seeds[0]
    return pairing.decision.winner if pairing.decision else None


def seeds_in(cup: Cup, node: int) -> tuple[int, int] | None:
    """Return the two seeds that meet at this node, or None until both are known."""
    one, other = next(p.seeds for own in rounds(cup) for p in own if p.node == node)
    return None if one is None or other is None else (one, other)


def ready(cup: Cup) -> list[int]:
    """Return the nodes of the matches that can be played and have no table yet."""
    pairings = (pairing for own in rounds(cup) for pairing in own if None not in pairing.seeds)
    return [p.node for p in pairings if p.node not in cup.opened and not p.decision]


def present_round(cup: Cup) -> list[Pairing]:
    """Return the earliest round that is not over, or else the final."""
    every = rounds(cup)
    return next((own for own in every if any(winner_of(p) is None for p in own)), every[-1])

"""Who meets whom. The best seeds meet last, and get the byes."""

from typing import NamedTuple

from bot.cups.cup import Cup, Decision


class Pairing(NamedTuple):
    node: int
    seeds: tuple[int | None, int | None]  # None: not yet known, or nobody
    is_bye: bool
    decision: Decision | None


def rounds(cup: Cup) -> list[list[Pairing]]:
    """From the first to the final."""
    entering: list[int | None] = [
        seed if seed < len(cup.sides) else None for seed in _first_round(len(cup.sides))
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
    """Once both are known."""
    one, other = next(p.seeds for own in rounds(cup) for p in own if p.node == node)
    return None if one is None or other is None else (one, other)


def ready(cup: Cup) -> list[int]:
    """The ties that can be played and have no table yet."""
    pairings = (pairing for own in rounds(cup) for pairing in own if None not in pairing.seeds)
    return [p.node for p in pairings if p.node not in cup.opened and not p.decision]


def present_round(cup: Cup) -> list[Pairing]:
    """The earliest that is not over, or the final."""
    every = rounds(cup)
    return next((own for own in every if any(winner_of(p) is None for p in own)), every[-1])


def is_entered(cup: Cup, user_id: int) -> bool:
    """And not yet out."""
    if not cup.has_begun:
        return cup.has_player(user_id)
    out = {
        seed
        for own in rounds(cup)
        for pairing in own
        for seed in pairing.seeds
        if pairing.decision and seed != pairing.decision.winner
    }
    seeds = (seed for seed in range(len(cup.sides)) if seed not in out)
    return any(person.id == user_id for seed in seeds for person in cup.present(seed))


def ties_in_round(node: int) -> int:
    return 1 << (node.bit_length() - 1)


def number_in_round(node: int) -> int:
    return node - ties_in_round(node) + 1


def _first_round(sides: int) -> list[int]:
    """Seeds from the top of the bracket down. Each meets its mirror image.

    >>> _first_round(5)
    [0, 7, 3, 4, 1, 6, 2, 5]
    """
    order = [0]
    while len(order) < sides:
        order = [own for seed in order for own in (seed, 2 * len(order) - 1 - seed)]
    return order

"""Moves, by a player or for one."""

from dataclasses import replace
from random import Random

from bot.tables import shuffling
from bot.tables.table import Pause, Table
from kozel_core import Action, Match, Move, Verb
from kozel_core.computer.calls import sure_call
from kozel_core.computer.signalling import honest_winks
from kozel_core.computer.usual import usual_move


def next_deal(table: Table, random: Random, now: float = 0) -> Table:
    table, deck, _ = shuffling.shuffle(table, random, now)
    match = table.match_in_play().next_deal(deck)
    table = replace(table.with_history(former_seats=()), match=after_winks(table, match))
    return _without_moot_proposal(table)


def move_automatically(table: Table, move: Move | None = None) -> Table:
    """Make the move that a computer has chosen, or else one by the rules of thumb."""
    match = table.match_in_play()
    move = move or match.forced_move or usual_move(match.view(match.turn))
    seat = table.seats.at(move.seat)
    if seat.misses and not match.forced_move:
        cards = seat.cards_missed + (move.verb is Verb.PLAY and not seat.looks_absent)
        missed = replace(seat, cards_missed=cards, moves_missed=seat.moves_missed + 1)
        table = table.with_seat(move.seat, missed)
    return applied(table, move)


def call_by_computer(table: Table) -> Move | None:
    """Return a call or a claim that a computer is sure of, in its turn or out of it."""
    match = table.match_in_play()
    able = (n for n, _ in table.seats.computers() if match.rules.optional_moves(match.deal, n))
    return next(filter(None, (sure_call(match.view(number)) for number in able)), None)


def last_chance_to_call(table: Table) -> bool:
    """Return whether the next move will end a person's chance to make a call."""
    deal, rules = table.match_in_play().deal, table.rules
    others = (number for number, _ in table.seats.players() if number != deal.turn)
    closes = not deal.all_tricks and not deal.questions.open
    return deal.street.waiting or (closes and any(rules.optional_moves(deal, n) for n in others))


def is_held_for_calls(table: Table) -> bool:
    """Return whether an automatic move has to wait, since it would end a chance to call."""
    return table.is_running and table.moves_by_itself and last_chance_to_call(table)


def time_out(table: Table) -> Table:
    """Move for the player on turn, unless nobody is left to play against."""
    deal = table.match_in_play().deal
    late = deal.turn
    if all(seat.misses for number, seat in table.seats.players() if number != late):
        return replace(table, paused=Pause.QUIET, nudged=False)
    seat = table.seats.at(late)
    since = seat.absent_since or (deal.number, len(deal.tricks))
    missed = replace(seat, misses=seat.misses + 1, absent_since=since)
    return move_automatically(table.with_seat(late, missed))


def applied(table: Table, action: Action) -> Table:
    match, _ = table.match_in_play().apply(action)
    match = after_winks(table, match)
    table = replace(table, match=match, nudged=table.nudged and not isinstance(action, Move))
    is_card = isinstance(action, Move) and action.verb is Verb.PLAY
    if is_card and (seat := table.seats.at(action.seat)).is_on_break:
        table = table.with_seat(action.seat, replace(seat, is_on_break=False))
    return _without_moot_proposal(table)


def _without_moot_proposal(table: Table) -> Table:
    """Consent to void a match was given at one score, and does not hold for the next."""
    assert table.match
    would_void = table.is_contested and table.proposal and not table.proposal.to_resign
    is_moot = table.match.verdict or (table.match.result and would_void)
    return replace(table, proposal=None) if is_moot else table


def after_winks(table: Table, match: Match) -> Match:
    """Add the computers' signals to what has just happened, so that they cost no extra edit."""
    for number, seat in enumerate(table.seats):
        if seat and (seat.person.is_computer or seat.looks_absent):
            match = match.after_signals(honest_winks(match.view(number)))
    return match

"""Rules of thumb that a person would recognise."""

from kozel_core.computer.calls import sure_call
from kozel_core.computer.novice.one_card import OneCardPlayer
from kozel_core.computer.novice.several_cards import several_cards_move
from kozel_core.model.actions import Move, Verb
from kozel_core.model.questions import OfferKind
from kozel_core.view import View


def novice_move(view: View) -> Move:
    """Choose a move by the rules of thumb alone. It must be the turn of the view's seat."""
    assert view.seat is not None
    if call := sure_call(view):
        return call
    moves = view.fair_moves
    if view.questions.own is OfferKind.REDEAL:
        trumps = sum(map(view.ranking.is_trump, view.hand))
        return Move(view.seat, Verb.REDEAL if trumps <= len(view.hand) // 2 else Verb.PASS)
    if len(moves) == 1 or view.questions.own not in (None, OfferKind.RETURN):
        return moves[0]  # it takes a swap and lays its best combination
    if view.rules.several_cards:
        return several_cards_move(view, moves)
    by_card, player = {move.cards[0]: move for move in moves}, OneCardPlayer(view, view.seat)
    return by_card[(player.card_to_return if view.questions.own else player.card)(tuple(by_card))]

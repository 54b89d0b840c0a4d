"""What is wanted of a player."""

from bot.ui.narration import trick
from bot.ui.narration.halts import paused_line
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.texts import paragraphs
from kozel_core import Verb
from kozel_core.model.questions import OfferKind
from kozel_core.rules import combinations, street

_WITHOUT_CARDS = {
    "prompt-follow": "page-follow",
    "prompt-trump": "page-must-trump",
    "prompt-lead-plain": "page-lead-plain",
}


def prompt(
    narrator: Narrator, confirming: Verb | None = None, *, cards_in_sight: bool = False
) -> str:
    """Say what is wanted of the player. `confirming` is a call or a claim that they have begun.

    With `cards_in_sight`, the legal cards are marked in the hand, and one tap plays a lone card.
    """
    texts, view = narrator.texts, narrator.view
    assert view.seat is not None
    if narrator.table.paused:
        return paused_line(narrator)
    if misses := narrator.table.own_misses:
        return texts("prompt-missed", misses=misses)
    if confirming and any(move.verb is confirming for move in view.optional_moves):
        return warning(narrator, confirming)
    if view.questions.own:
        return _offer(narrator)
    if view.turn is None:
        return trick.lull_line(narrator)
    if view.turn != view.seat:
        trumps = [*filter(view.ranking.is_trump, view.hand)]
        return texts("prompt-wait", count=len(trumps), trumps=narrator.cards(trumps))
    if narrator.table.is_move_forced:
        return texts("last-trick-plays-itself")
    ask = _several_cards if narrator.rules.several_cards else _one_card
    wanted = ask(narrator, cards_in_sight=cards_in_sight)
    may_claim = any(move.verb is Verb.CLAIM for move in view.optional_moves)
    plays_all = all(len(move.cards) == len(view.hand) for move in view.awaited_moves)
    is_last = plays_all and not view.pack.stock
    return paragraphs([texts("prompt-last-claim") if may_claim and is_last else "", wanted])


def warning(narrator: Narrator, call: Verb) -> str:
    """Say what a false call or claim would cost."""
    rules = narrator.rules
    return narrator.texts(
        f"prompt-{call}", target=rules.target, sets=rules.sets_to_win, penalty=_at_risk(narrator)
    )


def _at_risk(narrator: Narrator) -> int:
    return street.at_risk(narrator.rules, narrator.view.results)


def _offer(narrator: Narrator) -> str:
    view = narrator.view
    if view.questions.own is OfferKind.COMBINATION:
        best = view.awaited_moves[0].cards
        kind = str(narrator.rules.combination(best, view.trump_suit))
        return narrator.texts("prompt-combination", combination=kind, cards=narrator.cards(best))
    swap = view.swapping.own
    given = swap.given if swap and view.questions.own is OfferKind.RETURN else None
    return narrator.texts(
        f"prompt-{view.questions.own}",
        trump=narrator.cards([given] if given else filter(view.ranking.is_trump, view.hand)),
        cards=narrator.cards(card for move in view.moves for card in move.cards),
        penalty=_at_risk(narrator),
    )


def _one_card(narrator: Narrator, *, cards_in_sight: bool) -> str:
    texts, view = narrator.texts, narrator.view
    fair = [move.cards[0] for move in view.fair_moves]
    free, cards = int(len(fair) == len(view.hand)), narrator.cards(fair)
    suit = view.trick.suit if view.trick else narrator.view.set_suit
    if not suit:
        plain_only = {*fair} == view.ranking.plain_cards & {*view.hand} and not free
        is_set = view.opening_card and not view.tricks
        key = "prompt-lead-plain" if plain_only and not is_set else "prompt-lead"
    elif view.fair_moves != view.awaited_moves:
        key = "prompt-follow-or-cheat"
    elif not free and view.ranking.suit_of(fair[0]) != suit:
        key = "prompt-trump"
    else:
        key = "prompt-follow"
    if cards_in_sight and key in _WITHOUT_CARDS:
        key = _WITHOUT_CARDS[key]
    return texts(
        key,
        leads=int(not view.trick),
        set=int(bool(narrator.view.set_suit)),
        void=int(suit is not None and view.ranking.cards_of(suit).isdisjoint(view.hand)),
        suit=str(suit),
        free=free,
        cards=cards,
        penalty=_at_risk(narrator),
    )


def _several_cards(narrator: Narrator, *, cards_in_sight: bool) -> str:
    view, rules = narrator.view, narrator.rules
    if not (led := view.trick):
        if cards_in_sight and all(len(move.cards) == 1 for move in view.awaited_moves):
            return narrator.texts("page-lead-one")
        lines = [narrator.texts("prompt-lead-several")]
        for cards in combinations.held_in(rules, view.hand, view.ranking)[:1]:
            kind, held = str(rules.combination(cards, view.trump_suit)), narrator.cards(cards)
            lines.append(narrator.texts("prompt-own-combination", combination=kind, cards=held))
        return paragraphs(lines)
    best = next(play.cards for play in led.plays if play.seat == led.winner)
    return narrator.texts(
        "page-answer" if cards_in_sight else "prompt-answer",
        count=len(best),
        cards=narrator.cards(best),
        closed=int(rules.discards_face_down),
    )

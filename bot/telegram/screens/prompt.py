"""The first line of a hand: what is wanted of the player."""

from bot.telegram.screens import controls, trick
from bot.telegram.screens.hand_keys import Draft
from bot.telegram.screens.scene import Scene
from bot.wording.texts import paragraphs
from kozel_core import Verb
from kozel_core.model.questions import OfferKind
from kozel_core.rules import combinations, street


def prompt(scene: Scene, draft: Draft) -> str:
    texts, view = scene.texts, scene.view
    assert view.seat is not None
    if scene.outlook.paused:
        return controls.paused_line(scene)
    if misses := scene.outlook.own_misses:
        return texts("prompt-missed", misses=misses)
    if any(move.verb is draft.confirming for move in view.optional_moves):
        return texts(
            f"prompt-{draft.confirming}",
            target=scene.rules.target,
            sets=scene.rules.sets_to_win,
            penalty=_at_risk(scene),
        )
    if view.questions.own:
        return _offer(scene)
    if view.turn is None:
        return trick.lull_line(scene)
    if view.turn != view.seat:
        trumps = [*filter(view.ranking.is_trump, view.hand)]
        return texts("prompt-wait", count=len(trumps), trumps=scene.cards(trumps))
    wanted = _several_cards(scene) if scene.rules.several_cards else _one_card(scene)
    may_claim = any(move.verb is Verb.CLAIM for move in view.optional_moves)
    is_last = not view.pack.stock and all(
        len(m.cards) == len(view.hand) for m in view.awaited_moves
    )
    return paragraphs([texts("prompt-last-claim") if may_claim and is_last else "", wanted])


def _at_risk(scene: Scene) -> int:
    return street.at_risk(scene.rules, scene.view.results)


def _offer(scene: Scene) -> str:
    view = scene.view
    if view.questions.own is OfferKind.COMBINATION:
        best = view.awaited_moves[0].cards
        kind = str(scene.rules.combination(best, view.trump_suit))
        return scene.texts("prompt-combination", combination=kind, cards=scene.cards(best))
    given = (
        view.swapping.own.given
        if view.swapping.own and view.questions.own is OfferKind.RETURN
        else None
    )
    return scene.texts(
        f"prompt-{view.questions.own}",
        trump=scene.cards([given] if given else filter(view.ranking.is_trump, view.hand)),
        cards=scene.cards(card for move in view.moves for card in move.cards),
        penalty=_at_risk(scene),
    )


def _one_card(scene: Scene) -> str:
    texts, view = scene.texts, scene.view
    fair = [move.cards[0] for move in view.fair_moves]
    free, cards = int(len(fair) == len(view.hand)), scene.cards(fair)
    suit = view.trick.suit if view.trick else scene.view.set_suit
    if not suit:
        plain_only = {*fair} == view.ranking.plain_cards & {*view.hand} and not free
        key = "prompt-lead-plain" if plain_only and not _opens_blind(scene) else "prompt-lead"
    elif view.fair_moves != view.awaited_moves:
        key = "prompt-follow-or-cheat"
    elif not free and view.ranking.suit_of(fair[0]) != suit:
        key = "prompt-trump"
    else:
        key = "prompt-follow"
    return texts(
        key,
        leads=int(not view.trick),
        set=int(bool(scene.view.set_suit)),
        void=int(suit is not None and view.ranking.cards_of(suit).isdisjoint(view.hand)),
        suit=str(suit),
        free=free,
        cards=cards,
        penalty=_at_risk(scene),
    )


def _opens_blind(scene: Scene) -> bool:
    return bool(scene.rules.blind_opening) and scene.view.blind and not scene.view.tricks


def _several_cards(scene: Scene) -> str:
    view, rules = scene.view, scene.rules
    if not (led := view.trick):
        lines = [scene.texts("prompt-lead-several")]
        for cards in combinations.held_in(rules, view.hand, view.ranking)[:1]:
            kind = str(rules.combination(cards, view.trump_suit))
            lines.append(
                scene.texts("prompt-own-combination", combination=kind, cards=scene.cards(cards))
            )
        return paragraphs(lines)
    best = next(play.cards for play in led.plays if play.seat == led.winner)
    return scene.texts(
        "prompt-answer",
        count=len(best),
        cards=scene.cards(best),
        closed=int(rules.discards_face_down),
    )

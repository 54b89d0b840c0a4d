"""The last line of a hand: what is wanted of the player."""

from bot.screens import controls, trick
from bot.screens.hand_keys import Fingers
from bot.screens.scene import Scene
from bot.screens.texts import paragraphs
from kozel_core.deal import OfferKind


def prompt(scene: Scene, fingers: Fingers) -> str:
    texts, view = scene.texts, scene.view
    assert view.seat is not None
    if scene.outlook.paused:
        return controls.paused_line(scene)
    if misses := scene.seat(view.seat).misses:
        return texts("prompt-missed", misses=misses)
    if any(move.verb is fingers.confirming for move in view.optional_moves):
        return texts(f"prompt-{fingers.confirming}", target=scene.rules.target)
    if view.offer:
        return _offer(scene)
    if view.turn is None:
        return trick.lull_line(scene)
    if view.turn != view.seat:
        trumps = [*filter(view.ranking.is_trump, view.hand)]
        return texts("prompt-wait", count=len(trumps), trumps=scene.cards(trumps))
    return _several_cards(scene) if scene.rules.several_cards else _one_card(scene)


def _offer(scene: Scene) -> str:
    view = scene.view
    if view.offer is OfferKind.COMBINATION:
        best = view.awaited_moves[0].cards
        kind = str(scene.rules.combination(best, view.trump_suit))
        return scene.texts("prompt-combination", combination=kind, cards=scene.cards(best))
    given = view.swap.given if view.swap and view.offer is OfferKind.RETURN else None
    return scene.texts(
        f"prompt-{view.offer}",
        trump=scene.cards([given] if given else filter(view.ranking.is_trump, view.hand)),
        cards=scene.cards(card for move in view.moves for card in move.cards),
    )


def _one_card(scene: Scene) -> str:
    texts, view = scene.texts, scene.view
    fair = [move.cards[0] for move in view.fair_moves]
    free, cards = int(len(fair) == len(view.hand)), scene.cards(fair)
    if not view.trick:
        return texts("prompt-lead", free=free, cards=cards)
    key = "prompt-follow" if view.fair_moves == view.awaited_moves else "prompt-follow-or-cheat"
    return texts(key, suit=str(view.trick.suit), free=free, cards=cards)


def _several_cards(scene: Scene) -> str:
    view, rules = scene.view, scene.rules
    if not (led := view.trick):
        lines = [scene.texts("prompt-lead-several")]
        for cards in rules.combinations_in(view.hand, view.ranking)[:1]:
            kind = str(rules.combination(cards, view.trump_suit))
            lines.append(
                scene.texts("prompt-own-combination", combination=kind, cards=scene.cards(cards))
            )
        return paragraphs(lines)
    best = next(play.cards for play in led.plays if play.seat == led.winner)
    return scene.texts("prompt-answer", count=len(best), cards=scene.cards(best))

"""A player's hand, with enough of the table to play a whole match from it alone."""

from bot.screens import controls, names, trick
from bot.screens.buttons import Op
from bot.screens.scene import Scene, keyboard
from bot.screens.texts import paragraphs
from bot.values import Button, Screen, Style
from kozel_core import Card, Move, Verb, Wink
from kozel_core.deal import OfferKind
from kozel_core.view import SeenSignal

TITLE_WIDTH = 24
SIGNALS_SHOWN = 8  # more would not fit the 1,024 characters of an ephemeral edit


def hand(scene: Scene, *, palette_open: bool, in_group: bool, group_is_slow: bool) -> Screen:
    texts, view = scene.texts, scene.view
    assert view.seat is not None
    own, *others = scene.sides
    standing = texts(
        "hand-standing",
        team=scene.team(own),
        record=" : ".join(str(view.record[side]) for side in (own, *others)),
        points=" : ".join(str(view.points[side]) for side in (own, *others)),
    )
    fresh = [seen for seen in view.signals if _is_fresh(scene, seen)]
    text = paragraphs(
        [
            "" if in_group else chat_line(scene),
            trick.heading(scene),
            standing,
            *trick.opening_lines(scene),
        ],
        trick.trick_lines(scene),
        [trick.last_trick_line(scene), _swap_line(scene)],
        [_signal_line(scene, seen) for seen in fresh[-SIGNALS_SHOWN:]],
        [controls.stop_line(scene), texts("group-is-slow") if group_is_slow else "", prompt(scene)],
    )
    wink = scene.key(
        "fold" if palette_open else "wink",
        Op.PALETTE,
        view.number,
        f"{view.seat} {'close' if palette_open else 'open'}",
    )
    rows = keyboard(
        *_card_rows(scene),
        [_offer_button(scene, move) for move in view.moves if not move.cards],
        *(_palette_rows(scene) if palette_open else []),
        [
            wink if view.palette else None,
            scene.key("private", Op.PRIVATE) if group_is_slow else None,
            scene.key("redraw", Op.REDRAW),
        ],
        [scene.key("hint", Op.HINT), scene.key("trumps", Op.TRUMPS)]
        if scene.outlook.is_solo
        else [],
        controls.paused_row(scene),
        controls.stop_row(scene),
    )
    return Screen(text, rows, scene.audience)


def chat_line(scene: Scene) -> str:
    """One person may sit in several chats, and all those hands come to one private chat."""
    title = names.clean(scene.outlook.title, TITLE_WIDTH)
    return scene.texts("hand-chat", title=names.as_html(title)) if title else ""


def prompt(scene: Scene) -> str:
    """What is wanted of the player. While they wait: which of their cards are trumps."""
    texts, view = scene.texts, scene.view
    assert view.seat is not None
    legal = scene.cards(card for move in view.moves for card in move.cards)
    trumps = [*filter(view.ranking.is_trump, view.hand)]
    if scene.outlook.paused:
        return controls.paused_line(scene)
    if misses := scene.seat(view.seat).misses:
        return texts("prompt-missed", misses=misses)
    if view.offer:
        given = view.swap.given if view.swap and view.offer is OfferKind.RETURN else None
        return texts(
            f"prompt-{view.offer}", trump=scene.cards([given] if given else trumps), cards=legal
        )
    if view.turn is None:
        return texts("offer-open")
    if view.turn != view.seat:
        return texts("prompt-wait", count=len(trumps), trumps=scene.cards(trumps))
    free = int(len(view.moves) == len(view.hand))
    if not view.trick:
        return texts("prompt-lead", free=free, cards=legal)
    return texts("prompt-follow", suit=str(view.trick.suit), free=free, cards=legal)


def moved(scene: Scene, *, to_private: bool) -> Screen:
    """What the copy that is no longer kept up says."""
    if to_private:
        return Screen(scene.texts("hand-went-private"), keyboard(controls.hand_row(scene)))
    return Screen(scene.texts("hand-went-to-group"), keyboard([scene.key("back", Op.HAND)]))


def private_nudge(scene: Scene) -> Screen:
    text = paragraphs([chat_line(scene), scene.texts("nudge-private")])
    return Screen(text, keyboard([scene.key("hand", Op.HAND)]), scene.audience)


def _card_rows(scene: Scene) -> list[list[Button]]:
    view = scene.view
    played = [c for t in view.all_tricks for p in t.plays if p.seat == view.seat for c in p.cards]
    # A played card leaves a gap, so that no other card slides under a double tap.
    buttons = [_card_button(scene, card) for card in view.ranking.sort([*view.hand, *played])]
    width = 3 if len(buttons) <= 6 else 4
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def _card_button(scene: Scene, card: Card) -> Button:
    view = scene.view
    assert view.seat is not None
    move = Move(view.seat, Verb.RETURN if view.offer is OfferKind.RETURN else Verb.PLAY, (card,))
    label = scene.cards([card]) if card in view.hand else scene.texts("card-gap")
    style: Style = "success" if move in view.moves else None
    return scene.button(label, Op.ACT, view.number, str(move), style)


def _offer_button(scene: Scene, move: Move) -> Button:
    style: Style = None if move.verb is Verb.PASS else "primary"
    # «Пас» names its question, or a double tap would decline the next one too.
    return scene.key(move.verb, Op.ACT, scene.view.number, f"{move}/{scene.view.offer}", style)


def _palette_rows(scene: Scene) -> list[list[Button]]:
    view = scene.view
    assert view.seat is not None
    buttons = [
        scene.key(f"signal-{signal}", Op.ACT, view.number, str(Wink(view.seat, signal)))
        for signal in view.palette
    ]
    return [buttons[start : start + 2] for start in range(0, len(buttons), 2)]


def _swap_line(scene: Scene) -> str:
    view, swap = scene.view, scene.view.swap
    if not swap or view.tricks or view.offer is OfferKind.RETURN:
        return ""
    if not swap.returned:
        return scene.texts("swap-pending", card=scene.cards([swap.given]))
    gone, came = (swap.given, swap.returned)[:: 1 if view.seat == swap.giver else -1]
    return scene.texts("swap-done", gone=scene.cards([gone]), came=scene.cards([came]))


def _is_fresh(scene: Scene, seen: SeenSignal) -> bool:
    """A signal stays through the viewer's next move, while the trick of that move is in view."""
    view = scene.view
    earlier_plays = [play for trick in view.all_tricks[:-1] for play in trick.plays]
    return all(play.seat != view.seat for play in earlier_plays[seen.plays_before :])


def _signal_line(scene: Scene, seen: SeenSignal) -> str:
    says = scene.texts(f"signal-{seen.signal}", suit=str(seen.suit or "unknown"))
    return scene.texts("signal-line", name=scene.name(seen.seat), says=says)

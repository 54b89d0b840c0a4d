"""/rules: a game as it is played with these options, and its order of trumps."""

from bot.platform.storage.database import Database
from bot.tables.options import option_values, rules_of
from bot.tables.storage.persistence import last_choice
from bot.ui.narration.narrator import card_text
from bot.ui.pictures import subjects
from bot.ui.screens import Screen
from bot.ui.wording.texts import Texts
from kozel_core import Card, Signal, Suit
from kozel_core.games import GAMES
from kozel_core.rules import Rules, Showing


async def usual_rules(database: Database, league_id: int, game: str | None) -> Rules:
    """Return the rules with which a table of that game, or of the last one, would open there."""
    game, options = await last_choice(database, league_id, game)
    return rules_of(game, options, GAMES[game].player_counts[0])


def rules(texts: Texts, game: Rules) -> Screen:
    facts = {"partners": int(bool(game.palette)), "pritsep": int(Signal.MORE in game.palette)}
    values = option_values({"blind": "on" if game.has_blind_deal else "off", **game.options})
    return Screen(texts(f"rules-{game.id}", **values, **facts))


def trump_order(texts: Texts, game: Rules) -> Screen:
    """Draw the order of trumps. Where a dealt card names the trump suit, hearts stand for it."""
    varies = game.dealing.show is not Showing.NONE
    ranking = game.ranking(Suit.HEARTS if varies else Suit.CLUBS)
    plain = [Card(rank, Suit.SPADES) for rank in ranking.plain]

    def drawn(card: Card) -> subjects.Card:
        points = game.card_points[Card(card.rank, Suit.CLUBS)]  # a short deck keeps every club
        label = texts("rank", rank=card.rank.value)
        return subjects.Card(card.rank.value, label, card.suit.value, str(points))

    heading = texts("order-trumps", varies=int(varies))
    trumps = subjects.Section(heading, tuple(map(drawn, ranking.trumps)))
    rest = subjects.Section(texts("order-plain"), tuple(map(drawn, plain)))
    picture = subjects.TrumpOrder(texts(f"game-{game.id}"), (trumps, rest), texts("order-footnote"))
    trump_cards = " ".join(card_text(texts, card) for card in ranking.trumps)
    plain_ranks = " ".join(texts("rank", rank=rank.value) for rank in ranking.plain)
    caption = texts("trump-order", varies=int(varies), trumps=trump_cards, plain=plain_ranks)
    return Screen(caption, picture=picture)


def how_to_play(texts: Texts, rules: Rules, bot_username: str) -> Screen:
    """Draw /help for the game with these rules."""
    signals = rules.options.get("signals", "off") if rules.palette else "off"
    opener = f"/kozel@{bot_username}"  # it is to be sent in a group, wherever this is read
    return Screen(texts("help", opener=opener, several=int(rules.several_cards), signals=signals))

"""/rules: a game as it is played with these options, and its order of trumps."""

from typing import NamedTuple

from bot.platform.storage.database import Database
from bot.tables.house_rules import HouseRules
from bot.tables.options import option_values, usual_table_rules
from bot.tables.storage.usual import house_rules, usual_choice
from bot.tables.table import Table
from bot.ui.narration import options
from bot.ui.narration.narrator import card_text
from bot.ui.pictures import subjects
from bot.ui.screens import Screen
from bot.ui.wording.texts import Texts, paragraphs
from kozel_core import Card, Signal, Suit
from kozel_core.rules import Rules, Showing


class Explained(NamedTuple):
    rules: Rules
    house: HouseRules | None  # They are those of the chat that is asked about.


def at_table(table: Table) -> Explained:
    return Explained(table.rules, table.house_rules)


async def usual_in(database: Database, league_id: int, game: str | None) -> Explained:
    """Return the rules with which a table of that game, or of the usual one, would open there."""
    choice, house = await usual_choice(database, league_id, game), house_rules(database, league_id)
    return Explained(
        usual_table_rules(*choice), house if house and house.game == choice[0] else None
    )


def rules(texts: Texts, game: Rules, house: HouseRules | None = None) -> Screen:
    """Explain a game, beginning with how it differs from the usual one."""
    facts = {"partners": int(bool(game.palette)), "pritsep": int(Signal.MORE in game.palette)}
    values = option_values({"blind": "on" if game.has_blind_deal else "off", **game.options})
    unusual = options.unusual_lines(texts, game)
    lead = [options.house_line(texts, house, game), *unusual]
    return Screen(paragraphs(lead, [texts(f"rules-{game.id}", **values, **facts)]))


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

"""The words that do not depend on the table."""

from functools import cache
from typing import cast

from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from bot.web.wire import Vocabulary, Words
from kozel_core import Card, Rank, Suit


@cache
def vocabulary(texts: Texts) -> Vocabulary:
    words = {key: plain(texts(f"page-{key.replace('_', '-')}")) for key in Words.__annotations__}
    pack = [Card(rank, suit) for rank in Rank for suit in Suit]
    return Vocabulary(
        language=texts.language,
        words=cast(Words, words),
        ranks={rank.value: texts("rank", rank=rank.value) for rank in Rank},
        cards={str(c): texts("card-name", rank=c.rank.value, suit=c.suit.value) for c in pack},
    )

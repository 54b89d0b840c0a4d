"""A match in the chat."""

from bot.features.parts import Parts
from bot.features.play.chat.drafts import Drafts
from bot.features.play.chat.endings import Endings
from bot.features.play.chat.guide import Guide
from bot.features.play.chat.hands import Hands, bring_hands_unasked
from bot.features.play.chat.layout import PlayLayout
from bot.features.play.chat.moves import Moves
from bot.features.play.chat.placing import HandPlacing


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    placing = HandPlacing(shared, chat)
    chat.board.posted.subscribe(placing.on_posted)
    chat.replies.replied.subscribe(placing.on_replied)
    chat.events.writing_allowed.subscribe(
        lambda user_id: shared.tasks.spawn(bring_hands_unasked(shared.service, user_id), "hands")
    )
    drafts, hands = Drafts(), Hands(placing, chat)
    chat.presenter.layouts.append(PlayLayout(placing, chat.panels, drafts, chat.page_links))
    chat.routes.add(
        hands,
        Moves(chat.presenter, drafts, hands, chat.double_taps),
        Endings(chat.reposts, chat.panels),
        Guide(shared.service, chat),
    )

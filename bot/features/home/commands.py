"""What may be asked of the screens that list a person's chats."""

from bot.tables.command import Role
from bot.ui.requests import LiveScreen, Showing


class ShowChats(Showing, code="chats"):
    roles = (Role.ANYONE,)


class ShowChat(LiveScreen, code="chat"):
    """Shows a group or a company. Its handler checks that the sender belongs there."""

    chat_id: int

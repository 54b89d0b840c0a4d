"""The lobby in the chat."""

from bot.features.lobby.chat.call_me import LobbyCalls
from bot.features.lobby.chat.invitations import Invitations
from bot.features.lobby.chat.opening import Opening
from bot.features.lobby.chat.screen import LobbyLayout
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    calls = LobbyCalls(shared, chat)
    shared.service.table_changed.subscribe(calls.on_change)
    chat.events.member_left.subscribe(calls.on_member_left)
    chat.presenter.layouts.append(LobbyLayout(chat.panels, chat.username))
    chat.routes.add(calls, Opening(chat), Invitations(chat.reposts, chat.username))

"""The lobby in the chat."""

from bot.features.lobby.chat.call_me import LobbyCalls
from bot.features.lobby.chat.fixture_call import CallLayout
from bot.features.lobby.chat.invitations import Invitations
from bot.features.lobby.chat.layout import LobbyLayout
from bot.features.lobby.chat.naming import Naming
from bot.features.lobby.chat.opening import Opening
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    calls = LobbyCalls(shared, chat)
    shared.service.table_changed.subscribe(calls.on_change)
    shared.service.tournament_changed.subscribe(calls.on_tournament_change)
    chat.events.member_left.subscribe(calls.on_member_left)
    lobbies = LobbyLayout(chat.panels, chat.username, shared.service)
    chat.presenter.layouts += [lobbies, CallLayout()]
    chat.routes.add(calls, Opening(chat), Invitations(chat.reposts, chat.username))
    chat.routes.add(Naming(shared.memos))

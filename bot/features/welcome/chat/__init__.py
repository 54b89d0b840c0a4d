"""The first words in a chat."""

from bot.features.parts import Parts
from bot.features.welcome.chat.greeter import Greeter
from bot.features.welcome.chat.preferences import Preferences
from bot.features.welcome.chat.start import Starting, is_in_private


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    greeter = Greeter(chat.replies, shared.languages, shared.memos, shared.tasks)
    chat.events.bot_added.subscribe(greeter.greet)
    chat.events.bot_added_or_upgraded.subscribe(greeter.joined)
    chat.events.bot_removed.subscribe(greeter.removed)
    chat.events.upgraded.subscribe(greeter.skip)
    starting = Starting(shared, chat, greeter)
    preferences = Preferences(shared.languages, chat.username, parts.shared.views)
    chat.routes.add(starting, preferences)
    chat.routes.after_commands.append((starting.answer_chatter, is_in_private))
    chat.routes.postscripts.append(preferences.offer_languages)

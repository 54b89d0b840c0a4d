"""The deal of the day: the same cards and the same computers for everyone, with one attempt."""

from bot.features.daily import chat, page, storage, views
from bot.features.daily.attempts import Attempts
from bot.features.daily.commands import PlayDaily
from bot.features.daily.deals import DailyDeals
from bot.features.parts import Parts
from bot.ui.screens import Choice


def install(parts: Parts) -> None:
    shared = parts.shared
    deals = DailyDeals(shared)
    parts.running["the deal of the day"] = deals.keep_one_in_stock
    shared.service.extensions.writes.append(storage.note_attempts)
    shared.views.include(views.VIEWS)
    if shared.computers.can_think:
        shared.views.ways_to_begin.append(
            lambda texts: Choice(texts("button-daily"), PlayDaily(), note=texts("home-daily"))
        )
    attempts = Attempts(shared, deals)
    shared.views.about_a_person.append(attempts.own_card_lines)
    chat.install(parts, attempts)
    page.install(parts, attempts)

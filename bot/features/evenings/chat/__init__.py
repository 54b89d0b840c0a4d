"""An evening in the chat."""

from bot.features.evenings.chat.presenter import EveningPresenter
from bot.features.evenings.chat.setting import Setting
from bot.features.evenings.schedule import Schedule
from bot.features.parts import Parts
from bot.tables.storage.tournaments import TournamentStore


def install(parts: Parts, store: TournamentStore, schedule: Schedule) -> None:
    presenter = EveningPresenter(parts.shared, parts.chat, store)
    presenter.all.delivered.subscribe(schedule.call_seen)
    parts.running["the redraw of evenings"] = presenter.all.redraw_all
    setting = Setting(parts.shared, parts.chat, presenter)
    parts.chat.routes.add(setting)
    parts.chat.routes.interceptors.append(setting.offer_instead_of_a_table)

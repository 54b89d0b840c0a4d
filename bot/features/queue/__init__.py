"""На вылет: the winners stay, and the queue takes the losers' seats."""

from bot.features.parts import Parts
from bot.features.queue import chat, views
from bot.features.queue.calling import move_queues
from bot.features.queue.commands import PassOver
from bot.features.queue.keeper import QueueKeeper
from bot.tables.queueing import is_changing_over


def install(parts: Parts) -> None:
    service = parts.shared.service
    service.extensions.consequences.append(move_queues)
    service.extensions.calls.append(lambda table: PassOver() if is_changing_over(table) else None)
    keeper = QueueKeeper(service, parts.shared.tasks)
    service.table_changed.subscribe(keeper.on_change)
    parts.stack.callback(keeper.stop)
    parts.shared.views.include(views.VIEWS)
    chat.install(parts)

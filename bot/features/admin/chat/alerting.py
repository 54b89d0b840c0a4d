"""Brings an alert to each operator's private chat. It needs no write to the database."""

import asyncio
import logging
from collections.abc import Collection
from dataclasses import dataclass

from bot.features.admin import views
from bot.features.admin.news import Alert
from bot.tables.venue import Place
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.replies import Replies
from bot.ui.languages import Languages

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 24 * 3600  # Telegram may be out of reach as well


@dataclass(frozen=True)
class Alerting:
    operators: Collection[int]
    languages: Languages
    replies: Replies

    async def tell(self, alert: Alert) -> None:
        await asyncio.gather(*(self._tell(own, alert) for own in self.operators))

    async def _tell(self, operator_id: int, alert: Alert) -> None:
        screen = views.alert(self.languages.of(operator_id), alert)
        if not await self.replies.tell(Place(operator_id), screen, Priority.NEWS, PATIENCE_SECONDS):
            log.warning("operator %d cannot be alerted: they must send the bot /start", operator_id)

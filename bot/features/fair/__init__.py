"""Lets players check that the bot has not chosen their cards."""

from functools import partial

from bot.features.fair import chat, page, views
from bot.features.fair.proofs import Proofs
from bot.features.fair.spare_keys import keep_spare_keys, with_spare_keys
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, extensions = parts.shared, parts.shared.service.extensions
    extensions.openings.append(partial(with_spare_keys, shared.database))
    extensions.writes.append(keep_spare_keys)
    shared.views.include(views.VIEWS)
    shared.routes.add(Proofs())
    chat.install(parts)
    page.install(parts)

"""The chat front end."""

from bot.telegram.lean_import import import_aiogram

import_aiogram()

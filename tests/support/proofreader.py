"""Reads every message and toast of a test for what would fail a player on the real Telegram."""

import re

from tests.support.buttons import MENU
from tests.support.widths import cut_off

_BARE_COMMAND = re.compile(rf"(?<![\w/])/({'|'.join(MENU)})\b(?!@)")


class Proofreader:
    def __init__(self, telegram):
        self._telegram = telegram
        self.faults = []
        telegram.watchers.append(self._watch)

    def _watch(self, call):
        if call.error:
            return
        if call.method == "answerCallbackQuery":
            tap = self._telegram.taps[call.params["callback_query_id"]]
            self._read(tap.chat, call.params.get("text", ""))
        elif call.message:
            self._read(call.message.chat, call.message.text)
            rows = [[button["text"] for button in row] for row in call.message.content.keyboard]
            self.faults += [f"a label that is cut off: {label}" for label in cut_off(rows)]

    def _read(self, chat, text):
        if chat.type != "private" and _BARE_COMMAND.search(text):
            self.faults.append(f"a command that another bot may get: {text}")

"""Tells the players that the Novice has moved for the level that they chose."""

from bot.ui.narration.narrator import Narrator


def stand_in_line(narrator: Narrator, deal_number: int) -> str:
    if deal_number not in narrator.table.stand_in_deals:
        return ""
    return narrator.texts("stand-in", value=narrator.table.options["level"])

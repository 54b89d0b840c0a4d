"""A club whose bot has an operator."""

from tests.support.players import words


async def with_operator(club, *, settings=None, run_bot=True, **switches):
    """Gives the operator, who has started the bot."""
    await club.open(run_bot=False, settings=settings, **switches)
    (operator,) = club.alone(club.telegram.add_user("Ольга")).players
    operator.private.bot_status = "member"
    club.settings["operator_ids"] = str(operator.user.id)
    if run_bot:
        await club.start_bot()
    return operator


def heard(player):
    """All that the bot has said to them in private."""
    return [words(message) for message in player.in_private() if message.sender.is_bot]


async def asked(player, command):
    """The bot's last word after that command in private."""
    await player.type_privately(command)
    return heard(player)[-1]

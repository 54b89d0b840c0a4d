"""The command `kozel-bot`."""


def main() -> None:
    # A thinking process imports this file too, and has no use for the settings or the database.
    from bot.cli import command_line

    command_line.main()

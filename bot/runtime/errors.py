class Fatal(Exception):
    """The bot cannot run. The message is one line that tells the operator what to do."""

class Fatal(Exception):
    """The bot cannot run. The message tells the operator what to do, in one line for each cause."""

class Malformed(ValueError):
    """Not a card, an action, a record, a deck, a game or an option."""

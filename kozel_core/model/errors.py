class Malformed(ValueError):
    """Raised for a card, action, record, deck, game or option that is not a valid one."""

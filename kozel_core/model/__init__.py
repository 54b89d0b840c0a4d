"""The values that a deal is made of. Nothing here decides what may be played."""

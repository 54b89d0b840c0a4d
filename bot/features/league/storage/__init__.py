"""How standings, evenings and honours are stored."""

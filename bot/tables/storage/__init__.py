"""How tables, matches and their people are stored and read back."""

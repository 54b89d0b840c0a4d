"""Which screens a table has right now, where each belongs, and how soon it should get there."""

"""An evening's message, its notices, and the menus that set and change it."""

"""The drawn table: a Mini App, its socket, and what goes over it."""

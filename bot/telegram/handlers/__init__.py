"""The handlers turn an update into a command or a reply, and never wait for a send or an edit."""

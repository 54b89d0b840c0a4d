"""Turn an update into a command or a reply. Thin, and never waiting for a send or an edit."""

"""The messages of a match. Each is drawn from one `Viewer` alone."""

"""The catalogues, and the markup that they are written in."""

"""A knockout cup: its entry list, its bracket, and the tables that it opens. All of it is pure."""

"""The clock that counts only the time in which people could act, and the timers that read it."""

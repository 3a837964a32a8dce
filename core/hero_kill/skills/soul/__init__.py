"""The Fighting Souls pack."""

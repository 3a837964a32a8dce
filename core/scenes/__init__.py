"""Scene files: a position, scripted answers and what to expect."""

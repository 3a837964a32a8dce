"""Mini scenes: short games from a set position."""

"""Impasse: one boss against everyone, and a countdown once it is cornered."""

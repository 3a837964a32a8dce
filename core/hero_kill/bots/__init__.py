"""Bots. They read a seat's view and its requests, and nothing else."""

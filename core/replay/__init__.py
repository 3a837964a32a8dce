"""The record of a game: its events, and what each seat saw. Playing it back runs no rules."""

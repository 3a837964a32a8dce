"""Decks, heroes and texts. No code lives here."""

"""The Mafia screen."""

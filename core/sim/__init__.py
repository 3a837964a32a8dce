"""Bots playing each other in bulk."""

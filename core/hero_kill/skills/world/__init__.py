"""The World pack."""

"""The standard pack."""

"""The base rules, one procedure a file."""

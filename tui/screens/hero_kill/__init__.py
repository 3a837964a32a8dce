"""The screens of a game of Hero Kill."""

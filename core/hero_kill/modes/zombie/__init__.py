"""Zombies: two humans turn in the second round, and the rest must hold out."""

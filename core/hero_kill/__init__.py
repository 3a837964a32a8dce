"""Hero Kill, the hidden-role card game."""

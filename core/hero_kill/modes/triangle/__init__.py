"""Three Powers: each hunts the next, and heroes are cards in the deck."""

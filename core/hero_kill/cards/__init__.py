"""What each card does. A name here is a card id in the data."""

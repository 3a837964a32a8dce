"""What the app makes heard, and how it calls a player who is looking elsewhere."""

"""Who is connected, and time."""

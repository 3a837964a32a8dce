"""Running the app on an SSH channel."""

"""The skills of the `special` pack, a file a hero."""

"""The skills of the `tiger` pack, a file a hero."""

"""The skills of the `classic` pack, a file a hero."""

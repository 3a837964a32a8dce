"""The skills of the `fan` pack, a file a hero."""

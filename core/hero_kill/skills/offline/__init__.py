"""The skills of the `offline` pack, a file a hero."""

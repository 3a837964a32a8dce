"""The skills of the `dragon` pack, a file a hero."""

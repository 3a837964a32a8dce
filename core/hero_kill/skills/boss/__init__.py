"""The skills of the `boss` pack, a file a hero."""

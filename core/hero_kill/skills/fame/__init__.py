"""The skills of the `fame` pack, a file a hero."""

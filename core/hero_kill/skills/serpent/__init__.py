"""The skills of the `serpent` pack, a file a hero."""

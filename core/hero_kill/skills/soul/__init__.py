"""The skills of the `soul` pack, a file a hero."""

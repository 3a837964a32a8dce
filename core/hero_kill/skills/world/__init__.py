"""The skills of the `world` pack, a file a hero."""

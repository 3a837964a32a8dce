"""The skills of the `vermilion` pack, a file a hero."""

"""The skills of the `tortoise` pack, a file a hero."""

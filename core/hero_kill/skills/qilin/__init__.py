"""The skills of the `qilin` pack, a file a hero."""

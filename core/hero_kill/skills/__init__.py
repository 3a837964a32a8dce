"""Hero skills: a folder for each pack, a file for each hero."""

"""How scene files are laid out and stepped through in Hero Kill."""

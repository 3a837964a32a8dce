"""What every mode is built from: the hooks, the draft, two heroes and hidden heroes."""

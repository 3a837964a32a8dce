"""Statistics and achievements, worked out from a finished game's events. No rule reads them."""

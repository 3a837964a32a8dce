"""The campaign: one player fights through twenty stages, and grows between them."""

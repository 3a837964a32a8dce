"""Competitive 3v3: two commanders, who say in what order their teams move."""

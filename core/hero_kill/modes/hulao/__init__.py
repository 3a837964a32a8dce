"""Hulao Pass: Lü Bu in two stages, against three allies who retreat and come back."""

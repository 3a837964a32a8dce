"""The parts of the game screen. Each paints a box of the canvas."""

"""The campaign between its stages: the way in, the map, skills and the shop."""

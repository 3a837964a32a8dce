"""The rules of every game, with no socket, clock or terminal."""

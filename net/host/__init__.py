"""The host: lobby, rooms, clocks and the SSH server."""

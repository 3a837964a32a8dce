"""Requests, events and the driver: the machine that every game runs on."""

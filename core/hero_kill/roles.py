"""The roles of the identity game."""

ROLES = LORD, LOYALIST, REBEL, RENEGADE = "lord", "loyalist", "rebel", "renegade"

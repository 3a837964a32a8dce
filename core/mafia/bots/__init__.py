"""The Mafia bot. It is given one seat's View and nothing else."""

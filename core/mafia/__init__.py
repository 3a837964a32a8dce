"""Mafia: killers by night, and talk and ballots by day. Comments cite rules as M1 to M50."""

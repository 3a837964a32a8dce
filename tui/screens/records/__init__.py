"""A player's record: totals, achievements, past games and the leaderboard."""

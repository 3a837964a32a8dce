"""What outlives the process: accounts, bans and games in progress, in SQLite."""

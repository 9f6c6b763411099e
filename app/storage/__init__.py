"""What the user keeps between runs: the data folder, and the games in it."""

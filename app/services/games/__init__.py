"""Keeping a game, and the calls and rulings at its table."""

"""Rulings on claims, kongs, clocks and dice. None of them changes a game."""

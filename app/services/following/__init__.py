"""Letting a camera keep the game."""

"""Tiles, decks, hands, seats and their notation."""

"""Invented tile sets and card decks."""

"""Tilesight: read mahjong tiles from a photo, score the hand and keep the game."""

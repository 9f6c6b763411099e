"""Taiwanese 16-tile mahjong (台灣麻將)."""

from .game import Taiwan

RULES = Taiwan

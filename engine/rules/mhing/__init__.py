"""Mhing, mahjong with cards."""

from .game import Mhing

RULES = Mhing

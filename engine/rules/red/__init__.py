"""Red Mahjong."""

from .game import RedMahjong

RULES = RedMahjong

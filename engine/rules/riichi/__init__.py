"""Japanese riichi mahjong (立直麻雀)."""

from .game import Riichi

RULES = Riichi

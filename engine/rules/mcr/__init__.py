"""Chinese Official mahjong (国标麻将), also known as the Mahjong Competition Rules."""

from .game import ChineseOfficial

RULES = ChineseOfficial

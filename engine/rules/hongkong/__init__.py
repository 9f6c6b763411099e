"""Hong Kong Old Style mahjong (香港麻将)."""

from .game import HongKong

RULES = HongKong

"""Jinzhou mahjong (锦州麻将)."""

from .game import Jinzhou

RULES = Jinzhou

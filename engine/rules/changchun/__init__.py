"""Changchun mahjong (长春麻将)."""

from .game import Changchun

RULES = Changchun

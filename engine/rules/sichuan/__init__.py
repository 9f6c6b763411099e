"""Sichuan mahjong (四川麻将, 血战到底)."""

from .game import Sichuan

RULES = Sichuan

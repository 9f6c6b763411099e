"""Tiles, hands, rules and the referee. Standard library only."""

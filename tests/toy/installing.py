"""Puts the toy game among the real ones, just as if its package had been copied into engine/rules/."""

from pathlib import Path

from tilesight.engine import rules


def install_kitty(monkeypatch):
    monkeypatch.setattr(rules, "__path__", [*rules.__path__, str(Path(__file__).parent / "games")])
    rules.game_names.cache_clear()
    yield
    rules.game_names.cache_clear()

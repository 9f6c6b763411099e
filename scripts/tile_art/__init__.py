"""Draws the project's own tile faces. Run `python -m scripts.tile_art` to rewrite app/web/static/tiles."""

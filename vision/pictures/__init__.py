"""Pixels: loading them, and cutting straightened views from them."""

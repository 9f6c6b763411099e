"""A regular group: its people, and its standings across games."""

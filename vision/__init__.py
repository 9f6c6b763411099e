"""From pixels to a reading of the tiles."""

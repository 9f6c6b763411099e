"""From what the networks saw to named tiles."""

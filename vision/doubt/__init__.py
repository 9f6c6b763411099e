"""How sure to be of a reading, and why not."""

"""An owner's own set: its lessons, and how they change a reading."""

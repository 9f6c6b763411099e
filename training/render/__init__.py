"""The scene renderer."""

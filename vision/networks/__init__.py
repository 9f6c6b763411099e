"""The bundled networks, and what their outputs mean."""

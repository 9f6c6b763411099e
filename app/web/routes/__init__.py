"""The HTTP routes. Each module here that has a `router` is served under /api."""

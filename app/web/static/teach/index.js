// Teaching.

"""From a hand and the facts of its win to a verdict."""

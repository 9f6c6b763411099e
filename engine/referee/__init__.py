"""Keeps a whole game: `entries` are judged in `judging` and kept in the `ledger`. It names no rule set."""

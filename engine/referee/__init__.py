"""Keeps a whole game: a log of what happened, judged once and replayed into totals. It names no rule set."""

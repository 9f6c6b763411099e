"""Explains what a camera saw as moves, fouls and payments: pieces > acts > stories > dues > events."""

"""Turns an entry into a record, with its points and wording, by the policies of a game."""

"""What a front end needs in order to show why an entry was refused, and how to answer."""

from ...._game.answers import flag_for, flag_of, problem, question_in
from ...._game.photos import DoubtError
from ...storage.database import StorageError
from .conflicts import ConflictError

__all__ = ["ConflictError", "DoubtError", "StorageError", "flag_for", "flag_of", "problem", "question_in"]

"""Mhing cannot be followed: the camera knows the table by the size of its tiles."""

from ...errors import TilesightError
from ...referee.following.policy import Following
from ...scoring.ruleset import RuleSet
from ...text import Text


class _Following(Following):
    def __init__(self, rules: RuleSet) -> None:
        message = Text("A camera cannot follow a game of cards; keep this one's score by hand, or from photos.")
        raise TilesightError("not_followed", message)


FOLLOWING = _Following

"""Following a Sichuan table. Its log knows who has won, and in which order the kongs came."""

from collections.abc import Mapping

from ...referee.entries.questions import Json
from ...referee.following.policy import Following
from ...referee.following.story import Story
from ...referee.judging.played import Played
from ...tiles.hand import Hand


class _Following(Following):
    def draw(self, story: Story, play: Played, shown: Mapping[str, Hand]) -> Json:
        """Any hand that was not shown is asked for."""
        return {"kind": "draw", "hands": {name: str(hand) for name, hand in shown.items() if name in play.active}}


FOLLOWING = _Following

"""Following a Taiwanese table: sixteen tiles are never drawn, and a flower's replacement blooms too."""

from ...referee.following.policy import Following, Possible, Won

_NEVER_DRAWN = 16


class _Following(Following):
    replacements_that_bloom = ("kong", "flower")

    def never_drawn(self, players: int) -> int:
        return _NEVER_DRAWN

    def facts(self, won: Won) -> Possible:
        is_human = won.seat != won.story.dealer and self.is_first_turn(won)
        return {**super().facts(won), "human_win": (is_human,)}


FOLLOWING = _Following

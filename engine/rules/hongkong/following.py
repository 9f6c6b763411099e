"""Following a Hong Kong table: a flower's replacement blooms too, and so does a kong upon a kong."""

from ...referee.following.policy import Following, Possible, Won


class _Following(Following):
    replacements_that_bloom = ("kong", "flower")

    def facts(self, won: Won) -> Possible:
        kongs = [move for move in won.story.this_turn() if move.kind == "kong"]
        claimed = [meld for meld in won.story.melds_of(won.seat) if meld.is_claimed]
        own: Possible = {"double_kong": (len(kongs) > 1 and won.story.began == "kong",)}
        if len(claimed) == self.rules.sets and claimed[-1].feeder is not None:
            own = {**own, "fourth_set_fed_by": (won.name(claimed[-1].feeder),)}
        return {**super().facts(won), **own}


FOLLOWING = _Following

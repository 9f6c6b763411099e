"""Following a Jinzhou table: who is still closed, the share-out, and laps of following the dealer."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...referee.following.dues import Due, Way
from ...referee.following.policy import EITHER, NO, YES, Following, Possible, Won
from ...referee.following.story import CLAIMS, Story
from ...referee.judging.played import Played
from ...referee.judging.tables import table_for
from ...text import Text
from ...tiles.tile import RED


class _Following(Following):
    def never_drawn(self, players: int) -> int:
        return table_for(self.rules).claims.wall_kept_from_kongs(players)

    def was_last_tile(self, won: Won, left: int) -> Sequence[bool]:
        """The share-out comes once the ordinary draws are over."""
        unseen = won.story.slack + won.blind + (not won.story.from_the_start)
        return YES if left < 0 and not won.blind else EITHER if left < unseen else NO

    def facts(self, won: Won) -> Possible:
        story = won.story
        closed = [seat for seat in range(story.players) if not any(meld.is_claimed for meld in story.melds_of(seat))]
        ways = dict.fromkeys((tuple(seat for seat in closed if seat not in story.unclear), tuple(closed)))
        return {**super().facts(won), "closed": [list(map(won.name, way)) for way in ways]}

    def may_draw(self, story: Story, seat: int) -> bool:
        return super().may_draw(story, seat) or self.wall_left(story) <= 0

    def dues(self, story: Story, play: Played) -> Iterator[Due]:
        """A lap is paid only once the next discard shows that its last tile was not won."""
        if not (self.option["follow_dealer"] and story.from_the_start):
            return
        run = list(takewhile(lambda move: move.kind not in ("missed", "shown", *CLAIMS), story.moves))
        ended_by = story.moves[len(run)] if len(run) < len(story.moves) else None
        for start in range(0, len(run) - story.players + 1, story.players):
            lap = run[start : start + story.players]
            is_last = start + story.players == len(run)
            is_won = ended_by is not None and ended_by.kind == "shown" and story.offer is lap[-1]
            if len({move.tile for move in lap}) > 1 or (is_last and (ended_by is None or is_won)):
                return
            is_seen = all(piece.sure for move in lap for piece in move.pieces) and not any(move.foul for move in lap)
            way = Way({"kind": "follow", "red": lap[0].tile is RED}, guessed=not is_seen)
            pieces = tuple(piece for move in lap for piece in move.pieces)
            yield Due(("follow", start), lap[-1].time, [way], Text("Did everyone follow the dealer?"), pieces)


FOLLOWING = _Following

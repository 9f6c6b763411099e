"""Following a Chinese Official table, where the last copy of a tile scores."""

from ...referee.following.policy import EITHER, Following, Possible, Won
from ...tiles.tile import COPIES


class _Following(Following):
    def facts(self, won: Won) -> Possible:
        story, tile = won.story, won.hand.winning
        taken = {piece.key for piece in won.source.pieces} if won.source else set()
        pool = [piece for piece in story.pool if piece.key not in taken]
        melded = sum(meld.tiles.count(tile) for meld in story.melds if meld.is_claimed and tile)
        least = melded + sum(piece.tile is tile and piece.sure for piece in pool)
        most = melded + sum(piece.tile is tile or (not piece.sure and tile in piece.others) for piece in pool)
        most += story.slack + 3 * len(story.unclear)
        is_robbed = bool(won.source and won.source.kind != "discard")
        may_be = most >= COPIES - 1 and not is_robbed and tile not in won.hand.standing
        likely = melded + sum(piece.tile is tile for piece in pool) >= COPIES - 1
        last_copy = (may_be,) if not may_be or least >= COPIES - 1 else EITHER[::-1] if likely else EITHER
        return {**super().facts(won), "last_copy": last_copy}


FOLLOWING = _Following

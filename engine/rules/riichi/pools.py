"""What the discards show to a camera: who turned a tile sideways, and who is furiten."""

from collections import Counter
from collections.abc import Collection, Sequence

from ...referee.following.pieces import as_seen_from
from ...referee.following.story import Move, Story
from ...tiles.tile import Tile

# Cosines of the angle between a tile's long edge and the line to its player.
_SQUARE, _ROUGHLY_SQUARE, _SIDEWAYS = 0.94, 0.8, 0.42
_FEWEST_SQUARE, _SHARE_SQUARE = 2, 0.75


def _squareness(discard: Move) -> float:
    return abs(as_seen_from(discard.before.sides[discard.seat], discard.pieces[0].laid_as).real)


def _is_before_its_player(discard: Move) -> bool:
    place = as_seen_from(discard.before.sides[discard.seat], discard.pieces[0].place)
    return place.real > max(abs(place.imag) - 2, 1)


def seen(story: Story, seat: int | None = None) -> list[Move]:
    return [move for move in story.of_kind("discard", seat=seat) if move.pieces]


def lie_in_rows(story: Story) -> bool:
    """In a loose pool the way that a tile lies means nothing."""
    discards = seen(story)
    turned = [move for move in discards if _squareness(move) < _SIDEWAYS]
    square = sum(_squareness(move) > _SQUARE and _is_before_its_player(move) for move in discards)
    left_turned = Counter(move.seat for move in turned if move.pieces[0].went is None)
    is_tidy = square >= max(_FEWEST_SQUARE, _SHARE_SQUARE * (len(discards) - len(turned)))
    return is_tidy and all(count == 1 for count in left_turned.values())


def declarations(story: Story) -> dict[int, Move]:
    """Each closed hand's first sideways discard. If that is claimed, the next one is turned in its place."""
    opened = {meld.seat for meld in story.melds if meld.is_claimed}
    turned = [move for move in seen(story) if move.seat not in opened and _squareness(move) < _SIDEWAYS]
    return {move.seat: move for move in reversed(turned)} if turned and lie_in_rows(story) else {}


def plainly_never_declared(story: Story, seat: int) -> bool:
    discards = story.of_kind("discard", seat=seat)
    is_whole = story.from_the_start and not story.slack
    are_square = all(move.pieces and _squareness(move) > _ROUGHLY_SQUARE for move in discards)
    return is_whole and (not discards or (are_square and lie_in_rows(story)))


def since(story: Story, move: Move) -> Sequence[Move]:
    return story.moves[[each.key for each in story.moves].index(move.key) + 1 :]


def own_discard_among(story: Story, seat: int, waits: Collection[Tile]) -> Move | None:
    """It counts even if another player claimed it."""
    own = (move for move in seen(story, seat) if _is_plain(move) and _is_surely_theirs(move))
    return next((move for move in own if move.tile in waits), None)


def passed_among(story: Story, seat: int, waits: Collection[Tile], source: Move, declared: Move | None) -> Move | None:
    """A wait that went by since the player's last discard or, after riichi, since that."""
    for move in reversed(since(story, declared) if declared else story.moves):
        if move.kind == "missed" or move.act.blind or (move.seat == seat and not declared):
            break
        is_offer = move.kind == "discard" or move.how == "added"
        if is_offer and move.key != source.key and move.tile in waits and _is_plain(move):
            return move
    return None


def _is_plain(move: Move) -> bool:
    return not move.guessed and all(piece.sure for piece in move.pieces)


def _is_surely_theirs(discard: Move) -> bool:
    """Its arm or its row says so, or else the count of turns, if none can have been missed."""
    side, costs = discard.before.sides[discard.seat], discard.act.costs
    is_counted = discard.before.from_the_start and not discard.before.slack and not discard.foul
    return not costs[side] and (is_counted or sorted(costs)[1] > 0)

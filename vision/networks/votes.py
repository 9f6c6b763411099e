"""Turn the finder's map, where every cell near a tile's centre votes for its outline, into one outline a tile."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..pictures.shapes import Shapes, places_within, sizes_of

STRIDE = 8
MOST_VOTES = 2500
SAME_TILE = 0.75  # a vote for a centre this far out in a tile, or less, is a vote for that tile


@dataclass(frozen=True)
class Found:
    """Outlines, likeliest first, with the finder's belief that each is a face, and that it is a back."""

    shapes: Shapes
    face: NDArray[np.float32]
    back: NDArray[np.float32]

    def __getitem__(self, which: NDArray[np.bool_]) -> "Found":
        return Found(self.shapes[which], self.face[which], self.back[which])

    @property
    def belief(self) -> NDArray[np.float32]:
        return np.maximum(self.face, self.back)


def _shapes(votes: NDArray[np.float32]) -> Shapes:
    """A vote is a centre, a log size, two numbers for stretch, and four times the turn as a cosine and a sine.

    Unlike a list of corners, this is the same whichever corner comes first, so it has no jump at 45 degrees.
    """
    x, y, log_size, wide, slant, cosine, sine = votes.T
    even, turn = np.sqrt(1 + wide**2 + slant**2), np.arctan2(sine, cosine) / 4
    stretch = np.stack([even + wide, slant, slant, even - wide], axis=1).reshape(-1, 2, 2)
    rotation = np.stack([np.cos(turn), np.sin(turn), -np.sin(turn), np.cos(turn)], axis=1).reshape(-1, 2, 2)
    edges = rotation @ stretch * np.exp(log_size)[:, None, None]
    return np.concatenate([np.stack([x, y], axis=1)[:, None], edges], axis=1).astype(np.float32)


def count_votes(cells: NDArray[np.float32], faintest: float) -> Found:
    """`cells` is the finder's output for one picture: two beliefs as logits, then a vote, for each cell."""
    strongest = cells[:2].max(axis=0)
    rows, columns = np.nonzero(strongest > np.log(faintest / (1 - faintest)))
    order = np.argsort(-strongest[rows, columns])[:MOST_VOTES]
    rows, columns = rows[order], columns[order]
    beliefs, votes = 1 / (1 + np.exp(-cells[:2, rows, columns].T.clip(-30, 30))), cells[2:, rows, columns].T.copy()
    votes[:, :2] = votes[:, :2] * np.exp(votes[:, 2:3]) + (np.stack([columns, rows], axis=1) + 0.5) * STRIDE
    shapes, weights = _shapes(votes), beliefs.max(axis=1) ** 3
    agreeing = _agreeing(shapes)
    shares = agreeing * weights
    face, back = ((agreeing * belief).max(axis=1, initial=0) for belief in beliefs.T)
    return Found(_shapes(shares @ votes / shares.sum(axis=1, keepdims=True)), face, back)


def _agreeing(shapes: Shapes) -> NDArray[np.bool_]:
    """By tile and vote. The first vote that is still free founds a tile, and uses up all that lie within it."""
    # The measure is that of `places_within`, which is too slow to call once for each tile.
    centres, to_local = np.ascontiguousarray(shapes[:, 0].T), np.linalg.inv(shapes[:, 1:]).transpose(0, 2, 1)
    free, tiles = np.ones(len(shapes), bool), []
    while free.any():
        best = free.argmax()
        place = np.maximum(*np.abs(to_local[best] @ (centres - centres[:, best, None])))
        tiles.append(free & (place < SAME_TILE / 2))
        free &= place > SAME_TILE
    return np.array(tiles, bool).reshape(len(tiles), len(shapes))


def agreed(looks: Sequence[Found], says: Callable[[Shapes], NDArray[np.float32]]) -> Found:
    """Several looks at one picture as one. An outline's belief is its mean, with nothing for a look that lacks it.

    `says` gives, by look and outline, how much that look's opinion of it counts.
    """
    shapes = np.concatenate([look.shapes for look in looks])
    source = np.repeat(np.arange(len(looks)), [len(look.shapes) for look in looks])
    say = says(shapes)
    share = say[source, np.arange(len(shapes))] / (say.sum(axis=0) + 1e-6)
    beliefs = np.concatenate([np.column_stack([look.face, look.back]) for look in looks])
    sizes, weights = sizes_of(shapes), beliefs.max(axis=1) ** 3 * share + 1e-9
    alike = (places_within(shapes, shapes[:, 0]) < 0.6) & (np.abs(np.log(sizes[:, None] / sizes)) < 0.35)
    free, leaders, members = np.ones(len(shapes), bool), [], []
    for best in np.argsort(-weights).tolist():
        if free[best]:
            leaders.append(best)
            members.append(free & alike[best])
            free &= ~alike[best]
    same = np.array(members, bool).reshape(len(leaders), len(shapes))
    # Near 45 degrees two looks may start at different corners, and their mean would be no outline.
    apart = np.abs(shapes[None, :, 1:] - shapes[leaders, None, 1:]).max(axis=(2, 3), initial=0)
    aligned = same * (apart < sizes[leaders, None] / 4) * weights
    merged = np.tensordot(aligned / aligned.sum(axis=1, keepdims=True), shapes, 1)
    face, back = np.minimum(same @ (beliefs * share[:, None]), 1).T.astype(np.float32)
    return Found(merged.astype(np.float32), face, back)

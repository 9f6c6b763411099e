"""Labelled pictures kept on the training device, and windows cut from them."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from tilesight.vision.labels import CLASSES
from tilesight.vision.pictures.shapes import Shapes

from .pack import Pixels

MOST_PIECES = 160
EMPTY, BACK, NOT_A_TILE = -1, CLASSES.index("back"), CLASSES.index("none")

# Columns of `Pool.notes`.
LABEL, FIND, NAME, OUTLINED, ODD = range(5)
# Values of FIND: what the finder should make of a piece.
ABSENT, EITHER, PRESENT = range(3)
# Values of ODD: a marked face keeps its name but has a look of its own, and an unreadable one has no name.
PLAIN, MARKED, UNREADABLE = range(3)


@dataclass
class Labelled:
    """A picture and its pieces.

    Each row of `notes` holds the class, what the finder should make of the piece, how often the namer should see it,
    how far its outline is trusted and, in a render, whether it is odd. `complete` is how far the rest of the picture is
    trusted to hold no face, and no back.
    `indexed` pieces are cards that their corner alone can name.
    """

    pixels: Pixels
    shapes: Shapes
    notes: np.ndarray
    complete: tuple[float, float] = (1.0, 1.0)
    familiar: bool = True
    indexed: bool = False
    weight: float = 1.0


class Pool:
    """A ring of square pictures. New ones replace the oldest."""

    def __init__(self, capacity: int, side: int, device: torch.device) -> None:
        self.capacity, self.side, self.added = capacity, side, 0
        self.pixels = torch.zeros((capacity, side, side, 4), dtype=torch.uint8, device=device)
        self.shapes = torch.zeros((capacity, MOST_PIECES, 3, 2), device=device)
        self.notes = torch.zeros((capacity, MOST_PIECES, 5), device=device)
        self.complete = torch.zeros((capacity, 2), device=device)
        self.familiar, self.indexed, self.weight = torch.zeros((3, capacity), device=device)

    def add(self, pictures: list[Labelled]) -> None:
        count, device = len(pictures), self.pixels.device
        pixels = np.zeros((count, self.side, self.side, 3), np.uint8)
        shapes = np.tile(np.array([[-999, -999], [1, 0], [0, 1]], np.float32), (count, MOST_PIECES, 1, 1))
        notes = np.tile(np.array([EMPTY, ABSENT, 0, 0, PLAIN], np.float32), (count, MOST_PIECES, 1))
        for place, picture in enumerate(pictures):
            pixels[place, : picture.pixels.shape[0], : picture.pixels.shape[1]] = picture.pixels
            shapes[place, : len(picture.shapes)] = picture.shapes[:MOST_PIECES]
            notes[place, : len(picture.shapes), : picture.notes.shape[1]] = picture.notes[:MOST_PIECES]
        slots = torch.arange(self.added, self.added + count, device=device) % self.capacity
        self.pixels[slots, :, :, :3] = torch.from_numpy(pixels).to(device)
        self.shapes[slots], self.notes[slots] = torch.from_numpy(shapes).to(device), torch.from_numpy(notes).to(device)
        facts = torch.tensor(
            [[*p.complete, p.familiar, p.indexed, p.weight] for p in pictures], dtype=torch.float32, device=device
        )
        self.complete[slots] = facts[:, :2]
        self.familiar[slots], self.indexed[slots], self.weight[slots] = facts[:, 2:].T
        self.added += count

    def cut(self, pictures: Tensor, frames: Tensor, side: int, bend: float = 0.0) -> Tensor:
        """Square RGB windows in 0..1, each showing a parallelogram of one picture. Beyond the picture is black."""
        steps = (torch.arange(side, device=frames.device) + 0.5) * (2 / side) - 1
        centre, across, down = (frames[:, part, :, None, None] for part in range(3))
        places = centre - 0.5 + down * steps[:, None] + across * steps
        if bend:  # so that the few real sets stand for more
            wobble = torch.randn((len(frames), 2, 5, 5), device=frames.device) * torch.rand_like(centre[:, :1]) * bend
            wobble = torch.nn.functional.interpolate(wobble, (side, side), mode="bilinear")
            places = places + across * wobble[:, :1] + down * wobble[:, 1:]
        inside = ((places > -0.5) & (places < self.side - 0.5)).all(dim=1)
        places = places.clamp(0, self.side - 1.001)
        whole = places.long()
        right, lower = (places - whole)[..., None].unbind(1)
        first = (pictures[:, None, None] * self.side + whole[:, 1]) * self.side + whole[:, 0]
        packed = self.pixels.view(torch.int32).flatten()  # one read fetches a whole pixel
        a, b, c, d = (
            packed[first + step][..., None].view(torch.uint8).float() for step in (0, 1, self.side, self.side + 1)
        )
        mixed = torch.lerp(torch.lerp(a, b, right), torch.lerp(c, d, right), lower)
        return (mixed[..., :3] * (inside[..., None] / 255)).permute(0, 3, 1, 2)

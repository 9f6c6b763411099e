"""Windows for the finder to learn from, and what it costs to get them wrong."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from tilesight.vision.networks.votes import STRIDE

from ..data.pool import BACK, EITHER, FIND, LABEL, OUTLINED, PRESENT, Pool
from ..data.spoil import between, spoiled
from .networks import run

WINDOW = 256
SMALLEST_TILE = 11
NARROW_SIDES = 1.4  # a narrow face counts as no larger than this many times its shorter side


class Windows(NamedTuple):
    pixels: Tensor
    shapes: Tensor
    notes: Tensor
    complete: Tensor


def determinant(edges: Tensor) -> Tensor:
    return edges[..., 0, 0] * edges[..., 1, 1] - edges[..., 0, 1] * edges[..., 1, 0]


def inverse(edges: Tensor) -> Tensor:
    a, b, c, d = edges.flatten(-2).unbind(-1)
    return torch.stack([d, -b, -c, a], -1).unflatten(-1, (2, 2)) / determinant(edges)[..., None, None]


def rotation(angle: Tensor) -> Tensor:
    return torch.stack([angle.cos(), angle.sin(), -angle.sin(), angle.cos()], -1).unflatten(-1, (2, 2))


def windows(pool: Pool, count: int) -> Windows:
    """Turned, stretched and scaled so that a chosen tile is 13 to 130 pixels in size."""
    pictures = torch.multinomial(pool.weight + 1e-12, count, replacement=True)
    shapes, notes = pool.shapes[pictures], pool.notes[pictures]
    present = notes[..., FIND] == PRESENT
    anchor = shapes[torch.arange(count, device=shapes.device), torch.multinomial(present + 1e-9, 1)[:, 0]]
    size = torch.minimum(determinant(anchor[:, 1:]).abs().sqrt(), NARROW_SIDES * anchor[:, 1:].norm(dim=2).amin(dim=1))
    size = (2 * size).where(present.any(dim=1), 60)
    wanted = (math.log(13) + between(0, 1, size) * between(0.55, 1, size) * math.log(10)).exp()
    reach = WINDOW / 2 * (size / wanted).clamp(0.3, 2.4)
    tilt = between(-1, 1, size) ** 3 * math.pi / 4
    angle = tilt + (between(0, 4, size).floor() * math.pi / 2) * (between(0, 1, size) < 0.5)
    stretch = (between(-1, 1, size) ** 3 * 0.3).exp()
    edges = rotation(angle) * torch.stack([stretch, 1 / stretch], 1)[:, :, None] * reach[:, None, None]
    anywhere = (between(0, 1, size) < 0.15) | ~present.any(dim=1)
    centre = anchor[:, 0] + between(-0.7, 0.7, size, 2) * reach[:, None]
    centre = torch.where(anywhere[:, None], between(0.15, 0.85, size, 2) * pool.side, centre)
    # Mostly stay inside the picture, so that little of the window is wasted on black.
    margin = (reach[:, None] * 0.8).clamp(max=pool.side / 2)
    centre = torch.minimum(torch.maximum(centre, margin), pool.side - margin)
    moved = torch.cat([shapes[:, :, :1] - centre[:, None, None], shapes[:, :, 1:]], 2)
    moved = (moved[..., None] * inverse(edges)[:, None, None]).sum(dim=3) * (WINDOW / 2)
    moved[:, :, 0] += WINDOW / 2
    return Windows(
        pool.cut(pictures, torch.cat([centre[:, None], edges], 1), WINDOW), moved, notes, pool.complete[pictures]
    )


def _votes(edges: Tensor) -> Tensor:
    """An outline in the form that `vision.networks.votes` reads, less its centre."""
    (across_x, across_y), (down_x, down_y) = (edge.unbind(-1) for edge in edges.unbind(-2))
    turn = torch.atan2(across_y - down_x, across_x + down_y)
    size, cos, sin = determinant(edges).abs().sqrt(), turn.cos(), turn.sin()
    wide = (cos * (across_x - down_y) - sin * (down_x + across_y)) / 2
    return torch.stack(
        [size.log(), wide / size, (cos * across_y - sin * down_y) / size, (4 * turn).cos(), (4 * turn).sin()], -1
    )


def finder_losses(finder: nn.Module, rendered: Pool, real: Pool, size: int) -> dict[str, Tensor]:
    """The cost of wrong beliefs, and of wrong outlines. Each tile counts alike, whatever its size."""
    batch = Windows(*map(torch.cat, zip(windows(rendered, 7 * size), windows(real, 3 * size), strict=True)))
    cells = run(finder, spoiled(batch.pixels, 1.7)).float().flatten(2).transpose(1, 2)
    steps = (torch.arange(WINDOW // STRIDE, device=cells.device) + 0.5) * STRIDE
    points = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1).view(-1, 2)
    centres, edges, find = batch.shapes[:, :, 0], batch.shapes[:, :, 1:], batch.notes[..., FIND]
    offsets = centres[:, :, None] - points
    to_local = inverse(edges)[:, :, None]
    place = (offsets[..., :1] * to_local[..., 0, :] + offsets[..., 1:] * to_local[..., 1, :]).abs().amax(dim=-1)
    half_size = determinant(edges).abs().sqrt()
    well_inside = ((centres - WINDOW / 2).abs().amax(dim=-1) < WINDOW / 2 - half_size * 0.35) & (
        half_size > SMALLEST_TILE / 2
    )
    wanted = (find == PRESENT) & well_inside
    core = place.amin(dim=2, keepdim=True).clamp(min=0.42) + 1e-4
    nearest, owner = place.masked_fill((find < EITHER)[..., None], 9).min(dim=1)

    def of_owner(values: Tensor) -> Tensor:
        return values.gather(1, owner[..., None].expand(-1, -1, values.shape[-1]))

    owned = wanted.gather(1, owner)
    positive = owned & (nearest <= of_owner(core)[..., 0]) & (nearest < 1)
    negative = ~positive & (nearest > torch.where(owned, 0.72, 1.0))
    share = torch.zeros_like(half_size).scatter_add(1, owner, positive.float()).clamp(min=1).gather(1, owner) ** -0.7
    notes = of_owner(batch.notes)
    is_back = notes[..., LABEL] == BACK
    target = torch.stack([positive & ~is_back, positive & is_back], -1).float()
    # Between and around labelled tiles there is surely no other, however incomplete the labels are.
    trust = torch.where((owned & (nearest < 1.15))[..., None], 1.0, batch.complete[:, None])
    weight = (positive * share * torch.where(is_back, 0.5, 1.0))[..., None] + negative[..., None] * trust * 0.35
    logits = cells[..., :2]
    wrong = functional.binary_cross_entropy_with_logits(logits, target, reduction="none")
    tiles = (positive * share).sum() + 1
    belief = (wrong * ((logits.sigmoid() - target).abs() + 0.1) * weight).sum() / tiles
    vote = torch.cat([(of_owner(centres) - points) / of_owner(half_size[..., None]), of_owner(_votes(edges))], -1)
    voting = (positive | owned & (nearest < 0.8)) * share * notes[..., OUTLINED]
    error = cells[..., 2:] - vote
    # A centre is measured in the face's own width and height, since a narrow strip has little width to spare.
    to_face = of_owner((inverse(edges) * half_size[..., None, None]).flatten(2)).clamp(-3, 3)
    error = torch.cat([error[..., :1] * to_face[..., :2] + error[..., 1:2] * to_face[..., 2:], error[..., 2:]], -1)
    error = functional.smooth_l1_loss(error, torch.zeros_like(error), reduction="none", beta=0.03)
    outline = ((error[..., :5].sum(-1) + 0.3 * error[..., 5:].sum(-1)) * voting).sum() / (voting.sum() + 1)
    return {"belief": belief, "outline": outline}

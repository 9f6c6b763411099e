"""Bad light and bad cameras, applied to a batch of RGB pictures in 0..1."""

import torch
from torch import Tensor
from torch.nn import functional


def between(low: float, high: float, like: Tensor, *shape: int) -> Tensor:
    """A random number, or a block of them, for each member of a batch."""
    return torch.empty((len(like), *shape), device=like.device).uniform_(low, high)


def _each(low: float, high: float, pictures: Tensor, chance: float = 1.0, channels: int = 1) -> Tensor:
    values = between(low, high, pictures, channels, 1, 1)
    return values if chance == 1 else values * (between(0, 1, pictures, 1, 1, 1) < chance)


def _blurred(pictures: Tensor, most: float) -> Tensor:
    """Out of focus or shaken, by a different amount across and down."""
    count, _, height, width = pictures.shape
    sigma = (_each(0, 1, pictures, 0.45) ** 1.5 * most * _each(0.6, 1.2, pictures, channels=2)).clamp(min=0.05)
    taps = torch.exp(-0.5 * (torch.arange(-6, 7, device=pictures.device) / sigma) ** 2)
    taps = (taps / taps.sum(dim=3, keepdim=True)).repeat_interleave(3, dim=0)
    planes = functional.pad(pictures.reshape(1, -1, height, width), (6, 6, 6, 6), mode="replicate")
    planes = functional.conv2d(planes, taps[:, :1], groups=count * 3)
    return functional.conv2d(planes, taps[:, 1:].transpose(2, 3), groups=count * 3).view(pictures.shape)


def spoiled(pictures: Tensor, blur: float) -> Tensor:
    side = pictures.shape[-1]
    x = torch.linspace(-1, 1, side, device=pictures.device)
    y = x[:, None]
    angle = _each(0, 6.283, pictures)
    along = x * angle.cos() + y * angle.sin() + _each(-0.8, 0.8, pictures)
    shadow = 1 - _each(0.1, 0.6, pictures, 0.3) * torch.sigmoid(along * _each(1, 6, pictures) ** 2)
    spot = (x - _each(-1, 1, pictures)) ** 2 + (y - _each(-1, 1, pictures)) ** 2
    glare = _each(0.1, 0.7, pictures, 0.15) * torch.exp(-spot * _each(1, 4, pictures) ** 2)
    grey = pictures.mean(dim=1, keepdim=True)
    colourless = _each(-0.4, 0.55, pictures, 0.7).where(between(0, 1, pictures, 1, 1, 1) > 0.06, 1)
    pictures = torch.lerp(torch.lerp(pictures, pictures.roll(1, 1), _each(-0.2, 0.2, pictures, 0.5)), grey, colourless)
    pictures = pictures.clamp(1e-4, 1) ** _each(-0.35, 0.55, pictures).exp()
    warmth = _each(-0.12, 0.35, pictures, 0.5) * torch.linspace(0.5, -1.2, 3, device=pictures.device)[:, None, None]
    gain = (
        _each(-0.2, 0.25, pictures) - _each(0, 1, pictures, 0.25) + _each(-0.07, 0.07, pictures, channels=3) + warmth
    ).exp()
    pictures = pictures * shadow * gain
    pictures = _blurred(pictures + (glare + _each(0, 0.2, pictures, 0.25)) * (gain - pictures), blur)
    grain = torch.randn_like(pictures)
    blotches = functional.interpolate(grain[:, :, ::2, ::2].flip(2), scale_factor=2.0, mode="bilinear")
    noise = torch.lerp(grain, blotches * 1.6, _each(0, 1, pictures)) * _each(0, 0.25, pictures, 0.7) ** 2
    return (pictures + noise).clamp(0, 1)

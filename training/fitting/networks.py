"""The networks. Plain 3x3 convolutions in multiples of 8 channels are what ONNX Runtime runs fastest on a CPU."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from tilesight.vision.labels import CLASSES, LOOK_SIZE


def convolution(inputs: int, outputs: int, stride: int = 1, side: int = 3, active: bool = True) -> nn.Sequential:
    layers = [nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False), nn.BatchNorm2d(outputs)]
    return nn.Sequential(*layers, *[nn.ReLU(inplace=True)] * active)


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(convolution(channels, channels), convolution(channels, channels, active=False))
        nn.init.constant_(self.body[1][1].weight, 0.2)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.body(features))


def standardised(crops: Tensor) -> Tensor:
    centred = crops - crops.mean(dim=(1, 2, 3), keepdim=True)
    return centred / (centred.square().mean(dim=(1, 2, 3), keepdim=True).sqrt() + 0.02)


class Finder(nn.Module):
    """RGB in 0..1, with sides that are multiples of 32, to the cells that `vision.networks.votes` counts."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            convolution(3, 16, 2), convolution(16, 32, 2), convolution(32, 48, 2), convolution(48, 48)
        )
        self.middle = nn.Sequential(convolution(48, 80, 2), Residual(80))
        self.coarse = nn.Sequential(convolution(80, 112, 2), Residual(112), Residual(112), convolution(112, 80, side=1))
        self.merge = convolution(80, 48)
        self.head = nn.Sequential(convolution(48, 48), convolution(48, 48), nn.Conv2d(48, 9, 1))
        self.head[-1].bias.data = torch.tensor([-3.0, -4, 0, 0, 3, 0, 0, 0, 0])

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures - 0.5)
        middle = self.middle(fine)
        middle = self.merge(middle + functional.interpolate(self.coarse(middle), scale_factor=2.0))
        return self.head(fine + functional.interpolate(middle, scale_factor=2.0))


class Namer(nn.Module):
    """A straightened crop to its class, its pose, and a look that teaching compares.

    The poses are the four quarter turns that set a face upright, and then the same four for a mirrored face.
    """

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            convolution(3, 24, 2), convolution(24, 24),
            convolution(24, 48, 2), Residual(48),
            convolution(48, 96, 2), Residual(96),
            convolution(96, 160, 2), Residual(160), convolution(160, 96, side=1),
            nn.Flatten(), nn.Linear(96 * 16, 384, bias=False), nn.BatchNorm1d(384), nn.ReLU(inplace=True),
        )  # fmt: skip
        self.classes = nn.Sequential(nn.Dropout(0.15), nn.Linear(384, len(CLASSES)))
        self.turns = nn.Linear(384, 8)
        self.look = nn.Linear(384, LOOK_SIZE)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        features = self.body(standardised(crops))
        return self.classes(features), self.turns(features), functional.normalize(self.look(features).float())


class Indexer(nn.Module):
    """A card's upright index corner to its class, which is `none` where no index shows, and a look."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            convolution(3, 24, 2), convolution(24, 32, 2), Residual(32),
            convolution(32, 64, 2), Residual(64), convolution(64, 96, 2),
            nn.Flatten(), nn.Linear(96 * 9, 224, bias=False), nn.BatchNorm1d(224), nn.ReLU(inplace=True),
        )  # fmt: skip
        self.classes = nn.Linear(224, len(CLASSES))
        self.look = nn.Linear(224, LOOK_SIZE)

    def forward(self, corners: Tensor) -> tuple[Tensor, Tensor]:
        features = self.body(standardised(corners))
        return self.classes(features), functional.normalize(self.look(features).float())


class Networks(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.finder, self.namer, self.indexer = Finder(), Namer(), Indexer()


def run(network: nn.Module, pictures: Tensor) -> Any:
    """A training batch, in the precision and memory layout that are fastest."""
    halved = pictures.is_cuda or torch.cpu._is_avx512_bf16_supported()  # other CPUs emulate it, slowly
    with torch.autocast(pictures.device.type, torch.bfloat16, enabled=halved, cache_enabled=False):
        return network(pictures.contiguous(memory_format=torch.channels_last))

"""Take weights back from ONNX files, so that training can go on from the bundled models."""

from collections.abc import Callable
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn

from .networks import Networks

USUAL_WEIGHT = 0.08  # a convolution's root mean square late in a run; AdamW's steps are sized for it


def _weights(path: Path) -> list[list[Tensor]]:
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(to_array(each)) for each in graph.initializer}
    return [found for node in graph.node if (found := [stored[name] for name in node.input if name in stored])]


def _load(network: nn.Module, path: Path) -> None:
    layers = [each for each in network.modules() if isinstance(each, nn.Conv2d | nn.Linear | nn.BatchNorm1d)]
    norms = (each for each in network.modules() if isinstance(each, nn.BatchNorm2d))
    for layer, (weight, *others) in zip(layers, _weights(path), strict=True):
        if isinstance(layer, nn.Conv2d) and layer.bias is None:  # export folded its norm into it
            norm, size = next(norms), weight.square().mean(dim=(1, 2, 3)).sqrt().clamp(min=1e-6) / USUAL_WEIGHT
            layer.weight.copy_(weight / size[:, None, None, None])
            norm.weight.copy_(size)
            norm.bias.copy_(others[0])
        else:
            layer.weight.copy_(weight if others else weight.T)
            for name, values in zip(("bias", "running_mean", "running_var"), others, strict=False):
                getattr(layer, name).copy_(values)


def _adopt_statistics(norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
    """Give the norm this batch's mean and variance, without changing what it computes."""
    variance, mean = torch.var_mean(inputs[0].float(), dim=(0, 2, 3))
    slope = norm.weight / (norm.running_var + norm.eps).sqrt()
    norm.bias += slope * (mean - norm.running_mean)
    norm.weight.copy_(slope * (variance + norm.eps).sqrt())
    norm.running_mean.copy_(mean)
    norm.running_var.copy_(variance)


@torch.no_grad()
def load_exported(networks: Networks, folder: Path) -> list[nn.Module]:
    """The networks that have a file there, and now read as it does. Before training they need `restore_statistics`."""
    loaded = []
    for name, network in networks.named_children():
        if (path := folder / f"{name}.onnx").exists():
            _load(network, path)
            loaded.append(network)
    return loaded


@torch.no_grad()
def restore_statistics(network: nn.Module, run_batch: Callable[[], object]) -> None:
    norms = [each for each in network.modules() if isinstance(each, nn.BatchNorm2d)]
    hooks = [norm.register_forward_pre_hook(_adopt_statistics) for norm in norms]
    network.eval()
    run_batch()
    network.train()
    for hook in hooks:
        hook.remove()

"""Train the networks: `python -m training.fitting.train --steps 3000`. Run it again to go on from a checkpoint."""

import argparse
import math
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from ..data import photos, renders
from ..data.pack import DEFAULT_FOLDER, Pack
from ..data.pool import Pool
from .exported import load_exported, restore_statistics
from .finder_lesson import finder_losses
from .index_lesson import indexer_losses
from .namer_lesson import namer_losses
from .networks import Networks

LESSONS = {"finder": finder_losses, "namer": namer_losses, "indexer": indexer_losses}
CARD_SHARE, CARD_SHARE_FOR_INDEXER = 0.22, 0.85  # of rendered sets; the second when it trains alone
OUTLINE_AT = (0.2, 0.5)  # shares of the run at which the finder outlines the real photos' boxes afresh
REPORT_SECONDS, SAVE_SECONDS = 20, 60


def replayed(step: Callable[[], dict[str, Tensor]]) -> Callable[[], dict[str, Tensor]]:
    """The step as a CUDA graph: with networks this small, launching kernels would take most of the time."""
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = step()

    def replay() -> dict[str, Tensor]:
        graph.replay()
        return result

    return replay


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, required=True, help="length of the whole run")
    parser.add_argument("--run", type=Path, default=Path("runs/latest"), help="folder for checkpoints")
    parser.add_argument("--start-from", type=Path, help="folder of ONNX files to begin with, such as models")
    parser.add_argument("--only", nargs="+", choices=LESSONS, default=list(LESSONS), help="the networks to train")
    parser.add_argument("--pack", type=Path, default=DEFAULT_FOLDER)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--eager", action="store_true", help="on a GPU, do without CUDA graphs")
    return parser.parse_args()


def _cpu_renders(networks: list[str], step: int) -> int:
    """On a CPU renders compete with learning. The namer uses them up fastest, and gains most from new sets."""
    return 2 if "namer" in networks else int(step % 2 == 0)


def main() -> None:
    args = arguments()
    args.run.mkdir(parents=True, exist_ok=True)
    checkpoint = args.run / "checkpoint.pt"
    saved = torch.load(checkpoint, map_location="cpu") if checkpoint.exists() else {"steps": 0}
    steps, pack = saved["steps"], Pack(args.pack)
    cards = CARD_SHARE_FOR_INDEXER if args.only == ["indexer"] else CARD_SHARE
    supply = renders.Renders(pack, (args.seed, steps), cards, max(1, (os.cpu_count() or 2) - 2))  # forks: before CUDA
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed + steps)
    on_gpu = torch.cuda.is_available()
    device, size = torch.device("cuda" if on_gpu else "cpu"), 8 if on_gpu else 1  # scales each batch
    torch.backends.cudnn.benchmark = True
    networks = Networks().to(device, memory_format=torch.channels_last)
    loaded = load_exported(networks, args.start_from) if args.start_from else []
    average = AveragedModel(networks, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True).eval()
    rate = torch.tensor(0.0, device=device)
    groups = [
        {"params": [p for p in networks.parameters() if (p.ndim > 1) == decays], "weight_decay": 0.05 * decays}
        for decays in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), fused=True, capturable=on_gpu)
    parts = {"networks": networks, "average": average, "optimiser": optimiser}
    for name in parts.keys() & saved.keys():
        parts[name].load_state_dict(saved[name])
    for group in optimiser.param_groups:
        group["lr"] = rate

    real_photos = pack.photos()
    real = Pool(len(real_photos), photos.SIDE, device)
    capacity = int(torch.cuda.mem_get_info()[0] * 0.4 / (4 * renders.SIDE**2)) // 2 * 2 if on_gpu else 1500
    rendered = Pool(capacity, renders.SIDE, device)
    outlined = args.start_from or steps > OUTLINE_AT[0] * args.steps
    real.add(photos.labelled_photos(real_photos, average.module.finder if outlined else None))
    rendered.add(supply.take(128, wait=True))
    learners = [(LESSONS[name], networks.get_submodule(name)) for name in args.only]
    for lesson, network in learners:
        if network in loaded and not steps:
            restore_statistics(network, partial(lesson, network, rendered, real, 2 * size))

    def step() -> dict[str, Tensor]:
        optimiser.zero_grad()
        costs = {}
        for lesson, network in learners:
            own = lesson(network, rendered, real, size)
            sum(own.values()).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0)
            costs |= {name: cost.detach() for name, cost in own.items()}
        optimiser.step()
        return costs

    def save() -> None:
        state = {name: part.state_dict() for name, part in parts.items()}
        torch.save({**state, "steps": steps}, args.run / "partial.pt")
        (args.run / "partial.pt").replace(checkpoint)
        torch.save(average.module.state_dict(), args.run / "weights.pt")

    run_step = replayed(step) if on_gpu and not args.eager else step
    reported = stored = time.monotonic()
    outline_at = [share for share in OUTLINE_AT if share * args.steps > steps]
    if args.start_from:  # that finder has outlined them well already
        outline_at = []
    recent = []
    while (done := steps / args.steps) < 1:
        rate.fill_(args.rate * min(1, (steps + 1) / 100) * (0.505 + 0.495 * math.cos(math.pi * done)))
        costs = run_step()
        recent.append(torch.stack(list(costs.values())))
        steps += 1
        if fresh := supply.take(8 if on_gpu else _cpu_renders(args.only, steps), wait=False):
            rendered.add(fresh)
        if steps % 8 == 0:
            average.update_parameters(networks)
        if outline_at and done > outline_at[0]:
            real.add(photos.labelled_photos(real_photos, networks.eval().finder))
            networks.train()
            outline_at.pop(0)
        if time.monotonic() - reported > REPORT_SECONDS:
            means = (f"{name} {mean:.3f}" for name, mean in zip(costs, torch.stack(recent).mean(0), strict=True))
            print(f"{done:4.0%}  step {steps}  renders {rendered.added}", *means, sep="  ", flush=True)
            reported, recent = time.monotonic(), []
        if time.monotonic() - stored > SAVE_SECONDS:
            save()
            stored = time.monotonic()
    save()


if __name__ == "__main__":
    main()

"""Train both networks: `python -m training.train --minutes 480`. Run it again to go on from the last checkpoint."""

import argparse
import math
import os
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from . import photos, renders
from .exported import load_exported, restore_statistics
from .finder_lesson import Windows, finder_loss, windows
from .namer_lesson import Crops, crops, look_loss, namer_loss, twin_crops
from .networks import Networks
from .pack import DEFAULT_FOLDER, Pack
from .pool import Pool
from .spoil import spoiled

LOSSES = ("belief", "outline", "name", "turn", "look")
OUTLINE_AT = (0.2, 0.5)  # shares of the run at which the finder outlines the real photos' boxes afresh
REPORT_SECONDS, SAVE_SECONDS = 20, 60


def losses(networks: Networks, rendered: Pool, real: Pool, size: int) -> Tensor:
    """One batch. `size` scales it: 1 suits a CPU and 8 a GPU."""
    views = Windows(*map(torch.cat, zip(windows(rendered, 6 * size), windows(real, 3 * size), strict=True)))
    first, second, identities = twin_crops(rendered, 2 * size)
    faces = Crops(
        *map(
            torch.cat, zip(first, second, crops(rendered, 64 * size, True), crops(real, 48 * size, False), strict=True)
        )
    )
    pictures, tiles = spoiled(views.pixels, 1.5), spoiled(faces.pixels, 2.2)
    with torch.autocast(pictures.device.type, torch.bfloat16, enabled=pictures.is_cuda, cache_enabled=False):
        cells = networks.finder(pictures.contiguous(memory_format=torch.channels_last))
        classes, turns, looks = networks.namer(tiles.contiguous(memory_format=torch.channels_last))
    look = look_loss(*looks.float()[: 2 * len(identities)].chunk(2), identities, first.labels)
    return torch.stack([*finder_loss(cells, views), *namer_loss(classes, turns, faces), look])


def replayed(step: Callable[[], Tensor]) -> Callable[[], Tensor]:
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

    def replay() -> Tensor:
        graph.replay()
        return result

    return replay


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, required=True, help="length of the whole run")
    parser.add_argument("--run", type=Path, default=Path("runs/latest"), help="folder for checkpoints")
    parser.add_argument("--start-from", type=Path, help="folder of ONNX files to begin with, such as models")
    parser.add_argument("--pack", type=Path, default=DEFAULT_FOLDER)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--eager", action="store_true", help="on a GPU, do without CUDA graphs")
    return parser.parse_args()


def main() -> None:
    args = arguments()
    args.run.mkdir(parents=True, exist_ok=True)
    checkpoint = args.run / "checkpoint.pt"
    saved = torch.load(checkpoint, map_location="cpu") if checkpoint.exists() else {"steps": 0, "seconds": 0.0}
    steps, pack = saved["steps"], Pack(args.pack)
    supply = renders.Renders(
        pack, (args.seed, steps), max(1, (os.cpu_count() or 2) - 2)
    )  # forks, so before CUDA starts
    torch.manual_seed(args.seed + steps)
    on_gpu = torch.cuda.is_available()
    device, size = torch.device("cuda" if on_gpu else "cpu"), 8 if on_gpu else 1
    torch.backends.cudnn.benchmark = True
    networks = Networks().to(device, memory_format=torch.channels_last)
    if args.start_from:
        load_exported(networks, args.start_from)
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
    capacity = int(torch.cuda.mem_get_info()[0] * 0.4 / (4 * renders.SIDE**2)) // 2 * 2 if on_gpu else 3000
    rendered = Pool(capacity, renders.SIDE, device)
    outlined = args.start_from or saved["seconds"] > OUTLINE_AT[0] * args.minutes * 60
    real.add(photos.labelled_photos(real_photos, average.module.finder if outlined else None))
    rendered.add(supply.take(16 * size, wait=True))
    if args.start_from and not steps:
        restore_statistics(networks, lambda: losses(networks, rendered, real, 2 * size))

    def step() -> Tensor:
        optimiser.zero_grad()
        costs = losses(networks, rendered, real, size)
        (costs[:3].sum() + 0.15 * costs[3:].sum()).backward()
        for network in networks.children():
            torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0)
        optimiser.step()
        return costs.detach()

    def save() -> None:
        state = {name: part.state_dict() for name, part in parts.items()}
        torch.save({**state, "steps": steps, "seconds": time.monotonic() - start}, args.run / "partial.pt")
        (args.run / "partial.pt").replace(checkpoint)
        torch.save(average.module.state_dict(), args.run / "weights.pt")

    run_step = replayed(step) if on_gpu and not args.eager else step
    start, reported, stored = time.monotonic() - saved["seconds"], time.monotonic(), time.monotonic()
    outline_at = [share for share in OUTLINE_AT if share * args.minutes * 60 > saved["seconds"]]
    if args.start_from:  # that finder has outlined them well already
        outline_at = []
    recent = []
    while (done := (time.monotonic() - start) / (args.minutes * 60)) < 1:
        rate.fill_(args.rate * min(1, (steps + 1) / 200) * (0.505 + 0.495 * math.cos(math.pi * done)))
        recent.append(run_step().clone())
        steps += 1
        if fresh := supply.take(8, wait=False):
            rendered.add(fresh)
        if steps % 8 == 0:
            average.update_parameters(networks)
        if outline_at and done > outline_at[0]:
            real.add(photos.labelled_photos(real_photos, networks.eval().finder))
            networks.train()
            outline_at.pop(0)
        if time.monotonic() - reported > REPORT_SECONDS:
            costs = "  ".join(
                f"{name} {cost:.3f}" for name, cost in zip(LOSSES, torch.stack(recent).mean(0), strict=True)
            )
            print(f"{done:4.0%}  step {steps}  renders {rendered.added}  {costs}", flush=True)
            reported, recent = time.monotonic(), []
        if time.monotonic() - stored > SAVE_SECONDS:
            save()
            stored = time.monotonic()
    save()


if __name__ == "__main__":
    main()

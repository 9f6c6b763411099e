"""What a big photo costs before the models see it: time beside Pillow's full decode, and peak memory."""

import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from tilesight.vision.pictures.loading import load_picture

PHOTOS = {
    "12 MP.jpg": (4032, 3024),
    "50 MP.jpg": (8160, 6144),
    "200 MP.jpg": (16320, 12240),
    "50 MP.png": (8160, 6144),
}


def write(path: Path, size: tuple[int, int]) -> None:
    """Smooth colours under fine grain, which compresses about as a photo does."""
    rng = np.random.default_rng(0)
    patch = Image.fromarray(rng.integers(40, 215, (24, 32, 3), np.uint8)).resize((1024, 768), Image.Resampling.BICUBIC)
    patch = Image.fromarray((np.asarray(patch) + rng.normal(0, 5, (768, 1024, 1))).clip(0, 255).astype(np.uint8))
    photo = Image.new("RGB", size)
    for left in range(0, size[0], patch.width):
        for top in range(0, size[1], patch.height):
            photo.paste(patch, (left, top))
    photo.save(path, quality=92, compress_level=1)


def milliseconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def measure(path: Path) -> str:
    ours = milliseconds(lambda: load_picture(path), 3)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    Image.MAX_IMAGE_PIXELS = None
    whole = milliseconds(lambda: Image.open(path).load(), 3)
    return f"{path.name:11} {ours:6.0f} ms, {ours / whole:.2f} of Pillow's full decode; peak memory {peak:.0f} MB"


def in_new_process(work: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, size in PHOTOS.items():
            in_new_process(write, Path(folder, name), size)
            print(in_new_process(measure, Path(folder, name)), flush=True)


if __name__ == "__main__":
    main()

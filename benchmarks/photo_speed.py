"""Time and memory of reading photos: `python -m benchmarks.photo_speed`. Needs `pip install mahjong-detector`."""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image

import tilesight
from tilesight.vision.judgement import BUNDLED

SAMPLES = sorted((Path(__file__).parents[1] / "sample_images").glob("*.jpg"))


def milliseconds(work: Callable[[Path], object], photos: list[Path], rounds: int) -> float:
    """The mean over photos of each one's median time."""
    medians = []
    for photo in photos:
        times = []
        for _ in range(rounds):
            start = time.perf_counter()
            work(photo)
            times.append(time.perf_counter() - start)
        medians.append(statistics.median(times))
    return 1000 * statistics.mean(medians)


def copies(photos: list[Path], folder: Path, longer_side: int) -> list[Path]:
    """Each photo at 4:3 and this size, as a phone saves it."""
    paths = [folder / f"{longer_side}-{photo.stem}.jpg" for photo in photos]
    for photo, path in zip(photos, paths, strict=True):
        Image.open(photo).resize((longer_side, longer_side * 3 // 4), Image.Resampling.BICUBIC).save(path, quality=92)
    return paths


def memory(photos: list[Path], count: int) -> None:
    for number in range(1, count + 1):
        tilesight.read(photos[number % len(photos)])
        if number in (count // 10, count // 2, count):
            print(
                f"peak memory after {number} photos: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", nargs="*", type=Path, default=SAMPLES)
    parser.add_argument("--count", type=int, default=1000, help="photos read while watching memory")
    args = parser.parse_args()
    print(f"models: {sum(path.stat().st_size for path in BUNDLED.glob('*.*')) / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as folder:
        small, large = (copies(args.photos, Path(folder), side) for side in (1280, 4000))
        command = [sys.executable, "-m", "tilesight.app.cli", "score", "--rules", "sichuan"]
        cold = milliseconds(lambda photo: subprocess.run([*command, photo], capture_output=True), small[-2:-1], 7)
        print(f"cold start to a score: {cold:.0f} ms")
        if args.count:
            memory(small * 9 + large, args.count)
        ours, decode = (
            milliseconds(tilesight.read, large, 7),
            milliseconds(lambda path: Image.open(path).load(), large, 7),
        )
        print(f"12 MP: {ours:.0f} ms, Pillow's full decode {decode:.0f} ms, ratio {ours / decode:.2f}")
        ours = milliseconds(tilesight.read, small, 21)
        from mahjong_detector import detect_tiles  # last, so that its memory and threads count against nothing else

        theirs = milliseconds(lambda path: detect_tiles(Image.open(path)), small, 21)
        print(f"1280 px: {ours:.1f} ms, mahjong-detector {theirs:.1f} ms, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()

"""How many frames a second `watch` follows at 1280x720, and whether its memory stays flat.

    python -m benchmarks.watch_video [MINUTES] [PHOTO...]

The video is made here from photos of hands (by default the sample renders), with sensor noise, and is played in a
loop. In the "busy" one an arm never stops moving, so that no frame can be skipped for being still.
"""

import resource
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from tilesight._finding import find_hand
from tilesight._judging import judge
from tilesight._rules import find_rules
from tilesight.app.camera.frames import Frame, Pixels
from tilesight.app.camera.live import LiveReader
from tilesight.app.camera.video import video_frames
from tilesight.app.camera.watcher import LOOK_EVERY, Watcher
from tilesight.engine.errors import TilesightError

SIZE, RATE, SECONDS_A_HAND = (1280, 720), 30, 8
SAMPLES = Path(__file__).parent.parent / "sample_images"
SKIN = (125, 160, 210)


def frames_of(photo: Path, busy: bool) -> Iterator[Pixels]:
    """A hand lies still, and halfway through an arm sweeps across it."""
    with Image.open(photo) as image:
        table = np.array(ImageOps.pad(image.convert("RGB"), SIZE, color=(40, 90, 60)))[..., ::-1].astype(np.int16)
    noise = np.random.default_rng(0)
    grainy = [(table + noise.integers(-6, 7, table.shape)).clip(0, 255).astype(np.uint8) for _ in range(4)]
    for index in range(SECONDS_A_HAND * RATE):
        frame, second = grainy[index % len(grainy)].copy(), index / RATE
        if 4 <= second < 5.5:
            x = round((second - 4) / 1.5 * SIZE[0])
            cv2.line(frame, (x, 100), (x + 150, 800), SKIN, 170)
        if busy:
            cv2.circle(frame, (round(640 + 400 * np.sin(2 * second)), -30), 70, SKIN, cv2.FILLED)
        yield frame


def film(path: Path, photos: Sequence[Path], busy: bool) -> Path:
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), RATE, SIZE)
    for photo in photos:
        for frame in frames_of(photo, busy):
            writer.write(frame)
    writer.release()
    return path


def megabytes() -> float:
    """Resident memory now on Linux, and its peak elsewhere."""
    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def follow(label: str, video: Path, hands: int, minutes: float) -> None:
    rules = find_rules("hongkong")
    watcher = Watcher(LiveReader(rules))
    length = hands * SECONDS_A_HAND
    loops = max(2, round(minutes * 60 / length))
    verdicts, memory, start = 0, [], time.perf_counter()
    for before in range(0, loops * length, length):
        for frame in video_frames(video, LOOK_EVERY):
            if reading := watcher.add(Frame(frame.bgr, before + frame.time)):
                verdicts += 1
                with suppress(TilesightError):
                    judge(find_hand(reading, rules), rules).to_json()
        memory.append(megabytes())
    rate = loops * length * RATE / (time.perf_counter() - start)
    print(
        f"{label}: {rate:.0f} frames a second over {loops * length / 60:.1f} minutes; {verdicts} verdicts for "
        f"{loops * hands} hands; {memory[0]:.0f} MB after the first loop and {memory[-1]:.0f} MB after the last"
    )


def main() -> None:
    minutes = float(sys.argv[1]) if sys.argv[1:] else 20
    photos = [Path(name) for name in sys.argv[2:]] or sorted(SAMPLES.glob("*.jpg"))[:4]
    with tempfile.TemporaryDirectory() as folder:
        for label in ("usual", "busy"):
            follow(label, film(Path(folder, f"{label}.mp4"), photos, label == "busy"), len(photos), minutes)


if __name__ == "__main__":
    main()

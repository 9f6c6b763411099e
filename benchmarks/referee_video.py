"""What it costs to referee 1920x1080 video at 30 frames a second, and whether memory stays flat.

    python -m benchmarks.referee_video [MINUTES]

The hand of the sample film is shot again at that size, with sensor noise, and played in a loop. That needs the `train`
extra and the program `ffmpeg`. Its arms never pause, so it is busier than a real table.
"""

import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from tilesight import Referee
from tilesight.app.camera.video import video_frames

from .watch_video import megabytes

SIZE, RATE = (1920, 1080), 30
VIDEO = Path("runs/films/1080p.mp4")


def film() -> None:
    from training.films import sample
    from training.films.film import shoot, write_video

    scenery = sample.scenery()
    scenery = replace(scenery, view=replace(scenery.view, tilt=5, skew=1, size=SIZE), noise=2)
    VIDEO.parent.mkdir(parents=True, exist_ok=True)
    write_video(shoot(sample.script(), scenery, RATE), VIDEO, RATE)


def main() -> None:
    if not VIDEO.exists():  # in another process, whose memory does not count
        subprocess.run([sys.executable, "-c", "from benchmarks.referee_video import film; film()"], check=True)
    minutes = float(sys.argv[1]) if sys.argv[1:] else 240
    referee, events, memory = Referee("hongkong"), Counter[str](), list[float]()
    start, seconds = time.process_time(), 0.0
    while seconds < 60 * minutes:
        most = 0.0
        for frame in video_frames(VIDEO):
            events.update(event["event"] for event in referee.see(frame.bgr, seconds + frame.time))
            most = max(most, megabytes())
        seconds += frame.time + 1 / RATE
        memory.append(most)
    print(
        f"{(time.process_time() - start) / seconds:.2f} CPU seconds for each second, over {seconds / 60:.1f} minutes; "
        f"{events['win']} wins in {len(memory)} hands; at most {memory[0]:.0f} MB in the first hand, "
        f"{memory[len(memory) // 2]:.0f} MB in the middle one and {memory[-1]:.0f} MB in the last"
    )


if __name__ == "__main__":
    main()

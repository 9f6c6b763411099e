"""How quickly the scoreboard answers while four phones stream video to the same server.

    python -m benchmarks.scoreboard_latency [SECONDS]

The server is the real command in its own process. Each phone sends 1280x720 frames as the page does: one at a time,
at most ten a second. A television follows the game's events, and a hand is recorded every two seconds.
"""

import asyncio
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import httpx
import numpy as np
from PIL import Image, ImageOps

PHONES, HANDS, TARGET_MILLISECONDS = 4, 40, 100
PHOTO = Path(__file__).parent.parent / "sample_images" / "hongkong.jpg"
GAME = "/api/games/evening"
WIN = {"entry": {"kind": "win", "winner": "Bo", "from": "Cy", "hand": "123m456p7z[555z][666z]1f+7z"}}


def frame() -> bytes:
    jpeg = io.BytesIO()
    with Image.open(PHOTO) as photo:
        ImageOps.pad(photo, (1280, 720)).save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()


async def stream(client: httpx.AsyncClient, camera: int, frames: Counter[str]) -> None:
    jpeg = frame()
    while True:
        sending = client.post(f"/api/frames/{camera}?rules=hongkong", content=jpeg)
        answer, _ = await asyncio.gather(sending, asyncio.sleep(0.1))
        frames["dropped" if answer.raise_for_status().json()["dropped"] else "read"] += 1


async def play(client: httpx.AsyncClient) -> None:
    while True:
        for action in (WIN, {"do": "undo"}):
            await asyncio.sleep(2)
            (await client.post(f"{GAME}/actions", json=action)).raise_for_status()


async def television(client: httpx.AsyncClient) -> None:
    async with client.stream("GET", f"{GAME}/events") as events:
        async for _ in events.aiter_lines():
            pass


async def latencies(client: httpx.AsyncClient, seconds: float) -> str:
    times, end = [], time.monotonic() + seconds
    while (start := time.monotonic()) < end:
        (await client.get(GAME)).raise_for_status()
        times.append(1000 * (time.monotonic() - start))
        await asyncio.sleep(0.05)
    median, slow = np.percentile(times, [50, 95])
    return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms, worst {max(times):.0f} ms ({len(times)} requests)"


async def measure(address: str, seconds: float) -> None:
    async with httpx.AsyncClient(base_url=address, trust_env=False, timeout=60) as client:
        game = {"name": "evening", "rules": "hongkong", "players": ["Ann", "Bo", "Cy", "Di"]}
        (await client.post("/api/games", json=game)).raise_for_status()
        for _ in range(HANDS):
            (await client.post(f"{GAME}/actions", json=WIN)).raise_for_status()
        (await client.post("/api/photos", content=frame())).raise_for_status()
        print(f"Scoreboard, idle:      {await latencies(client, seconds / 6)}")

        frames: Counter[str] = Counter()
        async with asyncio.TaskGroup() as table:
            busy = [play(client), television(client), *(stream(client, camera, frames) for camera in range(PHONES))]
            tasks = [table.create_task(each) for each in busy]
            print(f"Scoreboard, {PHONES} phones:  {await latencies(client, seconds)}")
            for task in tasks:
                task.cancel()
        print(f"Target: {TARGET_MILLISECONDS} ms at the 95th percentile.")
        print(f"Frames: {frames['read'] / seconds / PHONES:.1f} a second for each phone; {frames['dropped']} dropped.")


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 30
    command = [sys.executable, "-m", "tilesight.app.cli", "serve", "--port", "0", "--json"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"TILESIGHT_HOME": home}) as server,
    ):
        try:
            assert server.stdout
            asyncio.run(measure(json.loads(server.stdout.readline())["address"], seconds))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()

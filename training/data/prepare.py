"""Gather photos, artwork and fonts into a pack: `python -m training.data.prepare DATA_FOLDER`.

Only the `train` split is read. The pack is small enough to copy to a machine with a GPU.
"""

import argparse
import json
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import resvg_py
from PIL import Image, ImageDraw, ImageFont
from tqdm import tqdm

from tilesight.vision.labels import FACES

from ..art.characters import CHINESE, FORMAL_NUMERALS, LATIN, SYMBOLS
from .pack import DEFAULT_FOLDER, Pixels, decode

OWN_ART = Path(__file__).parents[2] / "app/web/static/tiles"
FONT_FOLDER = Path("/usr/share/fonts")
CLUTTER_FOLDER = Path("/usr/share/doc/opencv-doc")  # rooms, signs, books and screens, with no tile in them
FONTS = {
    "zh-kai": "ukai.ttc",
    "zh-ming": "uming.ttc",
    "zh-wenkai": "LXGWWenKai-Bold.ttf",
    "zh-serif": "NotoSerifCJK-Bold.ttc",
    "zh-sans": "NotoSansCJK-Regular.ttc",
    "zh-brush": "kouzan-mouhitsu.ttf",
    "zh-running": "kouzan-mouhitsu-gyosho.ttf",
    "en-sans": "DejaVuSans-Bold.ttf",
    "en-serif": "DejaVuSerif.ttf",
    "en-narrow": "LiberationSans-Regular.ttf",
    "en-times": "LiberationSerif-Bold.ttf",
    "en-mono": "LiberationMono-Bold.ttf",
    "en-slab": "DejaVuSerif-Bold.ttf",
    "en-book": "NotoSerifCJK-Bold.ttc",
    "en-gothic": "NotoSansCJK-Bold.ttc",
    "en-pen": "LXGWWenKai-Bold.ttf",
    "en-condensed": "LiberationSansNarrow-Bold.ttf",
}
SUITS = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)]
HONOURS = [f"{rank}z" for rank in range(1, 8)]
BONUS = [f"{rank}f" for rank in range(1, 9)]
UNICODE_ORDER = [
    *HONOURS[:4],
    "7z",
    "6z",
    "5z",
    *SUITS[:9],
    *SUITS[18:],
    *SUITS[9:18],
    "1f",
    "2f",
    "4f",
    "3f",
    *BONUS[4:],
]
WITHOUT_TILES = (2248, 2249, 2250, 2259, 2260)  # photos of a keyboard, a desk and dice
LARGEST_TILE = 64  # pixels; larger tiles add bytes, not detail that the namer sees

Named = Iterable[tuple[str, Pixels]]


def rasterise(svg: Path, height: int) -> Pixels:
    return decode(bytes(resvg_py.svg_to_bytes(svg_path=str(svg), height=height, dpi=96)))


def svg_files(art: Path) -> Iterator[tuple[str, Path]]:
    romaji = [f"{suit}{rank}" for suit in ("Man", "Pin", "Sou") for rank in range(1, 10)]
    romaji += ["Ton", "Nan", "Shaa", "Pei", "Haku", "Hatsu", "Chun"]
    romaji += [f"{kind}{rank}" for kind in ("Flower", "Season") for rank in range(1, 5)]
    pinyin = [*SUITS, *HONOURS, "mei", "lan", "ju", "zu", "chun", "xia", "qiu", "dong"]
    for artist, stems in (("xhokir", romaji), ("lietxia", pinyin)):
        yield from (
            (f"{artist}/{tile}", art / artist / f"{stem}.svg") for tile, stem in zip(FACES, stems, strict=False)
        )
    order = [*HONOURS[4:], *HONOURS[:4], *SUITS, *BONUS[4:], *BONUS[:4]]
    yield from zip((f"samoheen/{tile}" for tile in order), sorted(art.glob("samoheen/*.svg")), strict=True)
    yield from ((f"own/{tile}", OWN_ART / f"{tile}.svg") for tile in FACES)


def glyph(font: ImageFont.FreeTypeFont, character: str) -> Pixels:
    picture = Image.new("L", (int(font.size) * 3,) * 2)
    ImageDraw.Draw(picture).text((font.size, font.size), character, font=font, fill=255)
    return np.array(picture.crop(picture.getbbox() or (0, 0, 1, 1)))


def art_faces(art: Path) -> Named:
    for name, svg in svg_files(art):
        yield name, rasterise(svg, 160) if svg.exists() else np.zeros((160, 120, 4), np.uint8)
    sheet = rasterise(art / "wikimedia_shizhao/uni.svg", 1280)
    cells = [*SUITS[9:18], *SUITS[:9], *SUITS[18:], *HONOURS[3::-1], "", *BONUS, "", "", "7z", "6z", "5z"]
    for cell, tile in enumerate(cells):  # the rows after these are jokers under another licence
        if tile:
            row, column = divmod(cell, 9)
            yield f"shizhao/{tile}", sheet[row * 160 : row * 160 + 160, column * 120 : column * 120 + 120]
    for path in sorted([*art.glob("i_mahjong/*.otf"), *art.glob("*/*.ttf")]):
        font = ImageFont.truetype(path, 200)
        for offset, tile in enumerate(UNICODE_ORDER):
            mask = glyph(font, chr(0x1F000 + offset))
            _, parts = cv2.connectedComponents((mask > 40).astype(np.uint8))
            frame = parts == parts[len(parts) // 2, :6].max()
            frame[12:-12, 12:-12] = False  # ink that touches the outline stays
            mask[cv2.dilate(frame.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0] = 0
            alpha = cv2.resize(mask[6:-6, 6:-6], (120, 160), interpolation=cv2.INTER_AREA)
            yield f"mono-{path.stem}/{tile}", np.dstack([alpha * 0] * 3 + [alpha])


def glyph_masks(art: Path) -> Named:
    files = {name: next(FONT_FOLDER.rglob(file)) for name, file in FONTS.items()}
    for name, path in {**files, "symbols": art / "symbola/Symbola_hint.ttf"}.items():
        font = ImageFont.truetype(path, 88)
        missing = glyph(font, "\U0010fff0")
        for character in dict.fromkeys({"zh": CHINESE + FORMAL_NUMERALS, "en": LATIN, "sy": SYMBOLS}[name[:2]]):
            mask = glyph(font, character)
            if mask.size > 100 and not np.array_equal(mask, missing):
                yield f"{name}/{ord(character)}", mask


def read(path: Path) -> Pixels:
    return np.array(Image.open(path).convert("RGB"))


def training_records(data: Path) -> list[dict[str, Any]]:
    records = [json.loads(line) for line in (data / "boxes.jsonl").read_text().splitlines()]
    seen: Counter[tuple[str, str]] = Counter()
    kept = []
    for record in sorted(records, key=lambda record: record["augmented"] != "none"):
        key = record["group"], record["photo"]
        if record["split"] == "train" and (record["augmented"] == "none" or seen[key] < 1):
            kept.append(record)
        seen[key] += 1
    return kept


def shrunk_photos(data: Path, records: list[dict[str, Any]]) -> Named:
    """The photos, scaled down where tiles are large. The records' boxes are scaled to match."""
    for number, record in enumerate(records):
        boxes = np.array([box["xyxy"] for box in record["boxes"] if not box.get("glyph_only")]).reshape(-1, 4)
        size = np.median(np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))) if len(boxes) else 1
        side = round(640 * min(1, LARGEST_TILE / size))
        for box in record["boxes"]:
            box["xyxy"] = [round(value * side / 640, 1) for value in box["xyxy"]]
        yield f"photo/{number}", cv2.resize(read(data / record["file"]), (side, side), interpolation=cv2.INTER_AREA)


def backgrounds(data: Path) -> Named:
    yield from ((f"swatch/{path.stem}", read(path)) for path in sorted(data.glob("backgrounds/*.jpg")))
    yield from ((f"photo/{number}", read(data / f"train/hk_home/{number}.jpg")[160:480]) for number in WITHOUT_TILES)


def clutter() -> Named:
    """The networks learn from two thirds. The rest shows the judgement how they do on things that they never saw."""
    paths = {path.stem.lower(): path for path in CLUTTER_FOLDER.rglob("*.jpg") if path.stat().st_size > 12_000}
    for number, (name, path) in enumerate(sorted(paths.items())):
        pixels = read(path)
        scale = min(1, 640 / max(pixels.shape))
        yield f"{'unseen' if number // 10 % 3 == 2 else 'seen'}/{name}", cv2.resize(pixels, None, None, scale, scale, 3)


def write(archive: Path, pictures: Named, quality: int) -> None:
    """A quality of 0 loses nothing."""
    with zipfile.ZipFile(archive, "w") as files:
        for name, pixels in tqdm(pictures, desc=archive.stem, mininterval=5):
            stored = pixels if pixels.ndim == 2 else pixels[..., [2, 1, 0, 3][: pixels.shape[2]]]
            kind, flags = (".webp", [cv2.IMWRITE_WEBP_QUALITY, quality]) if quality else (".png", [])
            files.writestr(name, cv2.imencode(kind, stored, flags)[1].tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pack", type=Path, default=DEFAULT_FOLDER)
    args = parser.parse_args()
    args.pack.mkdir(parents=True, exist_ok=True)
    records = training_records(args.data)
    singles = sorted(args.data.glob("train/single_tiles/*/*"))
    faces = ((f"{path.parent.name}/{path.stem}", cv2.resize(read(path), (96, 128), None, 0, 0, 3)) for path in singles)
    write(args.pack / "art.zip", art_faces(args.data / "art"), 0)
    write(args.pack / "glyphs.zip", glyph_masks(args.data / "art"), 0)
    write(args.pack / "singles.zip", faces, 85)
    write(args.pack / "backgrounds.zip", backgrounds(args.data), 70)
    write(args.pack / "clutter.zip", clutter(), 75)
    write(args.pack / "photos.zip", shrunk_photos(args.data, records), 72)
    (args.pack / "photos.json").write_text(json.dumps([{key: r[key] for key in ("group", "boxes")} for r in records]))


if __name__ == "__main__":
    main()

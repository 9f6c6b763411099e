"""Turn a file, bytes or an array into upright RGB pixels of a size worth reading."""

import io
import os
import re
import stat
import threading
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, UnidentifiedImageError

from ...engine.errors import TilesightError
from ...engine.text import Text
from ..installing import install_command
from ..seen import Point

Pixels = NDArray[np.uint8]
PictureSource = str | os.PathLike[str] | bytes | bytearray | NDArray[Any] | Image.Image

MOST_MEGABYTES = 250
MOST_JPEG_MEGAPIXELS = 210
MOST_OTHER_MEGAPIXELS = 52  # only JPEG can be decoded small; the rest must fit in memory whole
SHORTEST_SIDE = 16
WORKING_SIDE = 1280  # pictures are halved for as long as their longer side stays at least this

_SUFFIX = re.compile(r"\.(jpe?g|jpe|jfif|png|webp|avif|tiff?|bmp|gif|hei[cf]|hif)", re.IGNORECASE)
_FORMATS = ("PNG", "BMP", "GIF", "WEBP", "TIFF", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"II*\0", b"MM\0*", b"GIF87a", b"GIF89a")
_LARGE_MEGAPIXELS = 25
_HEAD_BYTES = 32
_BAND_ROWS = 256
_BEHIND_TRANSPARENCY = (128, 128, 128, 255)
_warning_filters = threading.Lock()

_PROBLEMS = {
    "missing_file": Text("There is no such file; check its name and folder."),
    "not_a_file": Text("This is not an ordinary file; give a photo."),
    "unreadable_file": Text("The file cannot be opened ({why}); check its name and that you may read it."),
    "empty_file": Text("The file is empty; copy or take the photo again."),
    "not_a_picture": Text(
        "This is not a picture that can be read; use a JPEG, PNG, WebP, AVIF, TIFF, BMP or HEIC photo."
    ),
    "damaged_picture": Text("The picture file is cut off or damaged; copy or take the photo again."),
    "damaged_or_large": Text(
        "The picture is damaged, or too large for the memory that is free; copy it again, or save a smaller copy."
    ),
    "needs_heic": Text("HEIC photos need the 'heic' extra; save the photo as a JPEG, or run: {command}"),
    "file_too_large": Text("The file is over the limit of {most} MB; save a smaller copy."),
    "picture_too_large": Text(
        "The picture is over the limit of {jpeg} megapixels for a JPEG and {other} for other formats; "
        "save a smaller copy."
    ),
    "picture_too_small": Text("The picture is too small or too narrow to show a tile; use the original photo."),
    "not_pixels": Text("This is not a picture; give a path, a file's bytes, or an array of height x width x RGB."),
}


def _problem(id: str, **fields: object) -> TilesightError:
    limits = {"most": MOST_MEGABYTES, "jpeg": MOST_JPEG_MEGAPIXELS, "other": MOST_OTHER_MEGAPIXELS}
    return TilesightError(id, _PROBLEMS[id].format(**limits, **fields))


@dataclass(frozen=True, eq=False)
class Picture:
    """Upright RGB `pixels`, which may be smaller than the upright original's `size` (width, height)."""

    pixels: Pixels
    size: tuple[int, int]

    @property
    def scale(self) -> Point:
        """Pixels of the original to each of ours, across and down."""
        return self.size[0] / self.pixels.shape[1], self.size[1] / self.pixels.shape[0]


def load_picture(source: PictureSource | Picture) -> Picture:
    """Read a picture, whatever its name says it is. Arrays are RGB, RGBA or grey."""
    if isinstance(source, Picture):
        return source
    if isinstance(source, np.ndarray):
        return _from_array(source)
    if isinstance(source, Image.Image):
        return _decode(source)
    if isinstance(source, bytes | bytearray):
        return _from_stream(io.BytesIO(source), len(source))
    if not isinstance(source, str | os.PathLike):
        raise _problem("not_pixels")
    if "\0" in os.fsdecode(source):
        raise _problem("missing_file")
    try:
        status = os.stat(source)
        if not stat.S_ISREG(status.st_mode):
            raise _problem("not_a_file")
        with open(source, "rb") as stream:
            return _from_stream(stream, status.st_size)
    except (FileNotFoundError, NotADirectoryError):
        raise _problem("missing_file") from None
    except OSError as error:
        raise _problem("unreadable_file", why=error.strerror) from error


def looks_like_picture(path: Path) -> bool:
    """Whether a file in a folder is meant as a picture, by its name or else by its first bytes."""
    try:
        if path.name.startswith("._") or not path.is_file():  # macOS leaves a `._` twin beside each copied photo
            return False
        if _SUFFIX.fullmatch(path.suffix):
            return True
        with path.open("rb") as stream:
            return _has_signature(stream.read(_HEAD_BYTES))
    except OSError:
        return False


def _has_signature(head: bytes) -> bool:
    is_bmp = head.startswith(b"BM") and head[6:10] == bytes(4)
    return is_bmp or head.startswith(_SIGNATURES) or head[8:12] in (b"WEBP", b"avif", *_HEIC_BRANDS)


def _from_stream(stream: IO[bytes], length: int) -> Picture:
    if length == 0:
        raise _problem("empty_file")
    if length > MOST_MEGABYTES * 10**6:
        raise _problem("file_too_large")
    head = stream.read(_HEAD_BYTES)
    stream.seek(0)
    try:
        # Pillow warns of big pictures and odd metadata. We have our own limits, and need no metadata but the turn.
        with _warning_filters, warnings.catch_warnings(action="ignore"):
            image = _open(stream, head)
            if isinstance(image, JpegImagePlugin.JpegImageFile):
                _orientation(image)
    except TilesightError:
        raise
    except Image.DecompressionBombError:
        raise _problem("picture_too_large") from None
    except Exception as error:  # each of Pillow's decoders has its own kinds
        unknown = isinstance(error, UnidentifiedImageError) and not _has_signature(head)
        raise _problem("not_a_picture" if unknown else "damaged_picture") from error
    with image:
        return _decode(image, ours=True)


def _open(stream: IO[bytes], head: bytes) -> Image.Image:
    if head.startswith(_SIGNATURES[0]):
        return JpegImagePlugin.JpegImageFile(stream)  # `Image.open` refuses what a 200 MP phone takes
    if head[8:12] in _HEIC_BRANDS and b"avif" not in head:
        try:
            from pillow_heif import HeifImageFile
        except ImportError:
            raise _problem("needs_heic", command=install_command("pillow-heif")) from None
        return HeifImageFile(stream)  # type: ignore[no-untyped-call]
    return Image.open(stream, formats=_FORMATS)


def _from_array(array: NDArray[Any]) -> Picture:
    if array.ndim == 3 and array.shape[2] == 1:
        array = array[..., 0]
    if array.dtype.kind not in "uif" or not (array.ndim == 2 or (array.ndim == 3 and array.shape[2] in (3, 4))):
        raise _problem("not_pixels")
    size = array.shape[1], array.shape[0]
    _check_size(size, MOST_OTHER_MEGAPIXELS)
    if array.dtype != np.uint8:
        array = _eight_bit(array, _white(array.dtype.kind == "f", float(array.max())))
    if array.shape[2:] == (3,) and _reduction(size) == 1:
        return Picture(np.ascontiguousarray(array), size)
    return _decode(Image.fromarray(array))


def _check_size(size: tuple[int, int], megapixels: int) -> None:
    if size[0] * size[1] > megapixels * 10**6:
        raise _problem("picture_too_large")
    if min(size) < SHORTEST_SIDE * _reduction(size):
        raise _problem("picture_too_small")


def _reduction(size: tuple[int, int]) -> int:
    return 1 << max(0, (max(size) // WORKING_SIDE).bit_length() - 1)


def _decode(image: Image.Image, ours: bool = False) -> Picture:
    """Drafting and turning change the image, so they are done only to one of `ours`."""
    size = image.size
    is_jpeg = isinstance(image, JpegImagePlugin.JpegImageFile)
    _check_size(size, MOST_JPEG_MEGAPIXELS if is_jpeg else MOST_OTHER_MEGAPIXELS)
    try:
        if is_jpeg and ours:
            image.draft(None, (size[0] // _reduction(size), size[1] // _reduction(size)))
        image.load()
        small = _small_rgb(image)
    except Exception as error:
        # Decoders report a lack of memory as they report damage.
        held_whole = not is_jpeg or image.info.get("progressive")
        is_large = isinstance(error, MemoryError) or (held_whole and size[0] * size[1] > _LARGE_MEGAPIXELS * 10**6)
        raise _problem("damaged_or_large" if is_large else "damaged_picture") from error
    size = size if is_jpeg else image.size
    orientation = _orientation(image)  # after loading, by when TIFF and HEIC have turned themselves
    if orientation != 1:
        small = small if ours else small.copy()
        small.info = {}  # or Pillow would write the metadata out again, and fail where it is broken
        small.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(small, in_place=True)
    return Picture(np.asarray(small), size[::-1] if orientation in (5, 6, 7, 8) else size)


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # broken metadata does not spoil the picture
        return 1


def _small_rgb(image: Image.Image) -> Image.Image:
    factor = _reduction(image.size)
    if image.mode == "RGB" and not image.has_transparency_data:
        return image.reduce(factor) if factor > 1 else image
    # Band by band, so that a big picture is never in memory twice.
    boxes = [(0, top, image.width, min(top + _BAND_ROWS, image.height)) for top in range(0, image.height, _BAND_ROWS)]
    deep = image.mode.startswith(("I", "F"))
    white = _white(image.mode == "F", max(float(np.asarray(image.crop(box)).max()) for box in boxes)) if deep else 255
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)))
    for box in boxes:
        band = image.crop(box)
        if deep:
            band = Image.fromarray(_eight_bit(np.asarray(band), white))
        if band.has_transparency_data:
            band = Image.alpha_composite(Image.new("RGBA", band.size, _BEHIND_TRANSPARENCY), band.convert("RGBA"))
        small.paste(band.convert("RGB").reduce(factor), (0, box[1] // factor))
    return small


def _white(is_float: bool, brightest: float) -> int:
    """The value of white in a picture deeper than eight bits, whose files seldom say how deep."""
    return next((white for white in (1, 255, 4095)[not is_float :] if brightest <= white), 65535)


def _eight_bit(array: NDArray[Any], white: int) -> Pixels:
    scaled: NDArray[np.float32] = np.nan_to_num(array.astype(np.float32)) * np.float32(255 / white)
    return scaled.round().clip(0, 255).astype(np.uint8)

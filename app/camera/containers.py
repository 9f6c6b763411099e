"""Whether a video file holds all the bytes that it says it does.

Counting frames cannot tell: a trimmed MP4 counts frames that it never shows, and Matroska only states a length, which
may be that of its sound. But each container is a run of parts that begin with their own size.
"""

import os
from collections.abc import Callable
from typing import BinaryIO

Part = tuple[int, int]
"""How far on the next header lies, and how many bytes must be there for the video to be whole."""

_HEADER = 16
_PACKET = 188
_ESSENTIAL_BOXES = (b"ftyp", b"mdat", b"moof", b"moov")
_BLOCKS = (0xA0, 0xA3)  # Matroska's frames; its main parts are those with an id of four bytes
_BLANK_END = bytes(4096)


def is_whole(file: BinaryIO) -> bool | None:
    """None where the file does not tell."""
    size = file.seek(0, os.SEEK_END)
    start = _read(file, 0, 2 * _PACKET + 1)
    if start.startswith(b"\x1a\x45\xdf\xa3"):
        fits = _parts_fit(file, size, _matroska_element)
    elif start.startswith(b"RIFF"):
        fits = _parts_fit(file, size, _avi_chunk)
    elif start[4:8] in (*_ESSENTIAL_BOXES, b"wide", b"free"):
        fits = _parts_fit(file, size, _mp4_box)
    elif start[::_PACKET] == b"GGG":
        fits = size % _PACKET == 0
    else:
        return None
    # Zeros at the end may be padding, or room that an interrupted copy set aside.
    return None if fits and _read(file, max(0, size - len(_BLANK_END)), len(_BLANK_END)) == _BLANK_END else fits


def _read(file: BinaryIO, at: int, count: int) -> bytes:
    file.seek(at)
    return file.read(count)


def _parts_fit(file: BinaryIO, size: int, part: Callable[[bytes], Part | None]) -> bool:
    """Walks as far as `part` knows the headers, since cameras append notes of their own."""
    at = 0
    while at < size and (found := part(_read(file, at, _HEADER).ljust(_HEADER, b"\0"))):
        if at + found[1] > size:
            return False
        at += found[0]
    return True


def _mp4_box(header: bytes) -> Part | None:
    size = int.from_bytes(header[:4])
    size = int.from_bytes(header[8:]) if size == 1 else size
    if size < 8:  # 0 means up to the end of the file
        return None
    return size, size if header[4:8] in _ESSENTIAL_BOXES else 0


def _avi_chunk(header: bytes) -> Part | None:
    size = int.from_bytes(header[4:8], "little")
    if header[:4] != b"RIFF" or size in (0, 0xFFFFFFFF):  # a writer that could not go back leaves the size open
        return None
    return 8 + size + size % 2, 8 + size


def _matroska_element(header: bytes) -> Part | None:
    """An id and a size, each as long as the place of its first set bit says."""
    id_length = 9 - header[0].bit_length()
    size_length = 9 - header[id_length].bit_length()
    if id_length > 4 or size_length > 8:
        return None
    opening, all_ones = id_length + size_length, (1 << 7 * size_length) - 1
    size = int.from_bytes(header[id_length:opening]) & all_ones
    if size == all_ones:  # recorded live, so only the parts inside have sizes
        return opening, opening
    return opening + size, opening + size if id_length == 4 or header[0] in _BLOCKS else 0

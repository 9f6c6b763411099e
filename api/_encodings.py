"""Bytes to text, however an editor or a console saved them."""

import json
import re
from math import inf

# Latin-1 takes whatever is left, so there is always a reading. The wide ones put a zero byte in every ASCII letter.
_NARROW = ["gb18030", "latin_1"]
_WIDE = ["utf_16_le", "utf_16_be", "latin_1"]
_THREE_BYTES = re.compile("[\u0800-\ufffc]")  # Chinese, and its punctuation: no other encoding passes for these


def decoded(data: bytes) -> str:
    """A few stray bytes, as from a line pasted out of another file, do not change how the rest is read."""
    encoding = json.detect_encoding(data)  # by its byte order mark or its first zeros, and else UTF-8
    text = data.decode(encoding, "replace")
    strays = text.count("\ufffd")
    if encoding != "utf-8" or (0 not in data and strays < max(1, len(_THREE_BYTES.findall(text)))):
        return text
    from charset_normalizer import from_bytes  # takes 20 ms, which most files need not cost

    readings = from_bytes(data, cp_isolation=_WIDE if 0 in data else _NARROW, threshold=inf)
    best = max(readings, key=lambda reading: reading.encoding == "gb18030")
    is_partly_utf_8 = not text.replace("\ufffd", "").isascii()
    return text if best.encoding == "latin_1" and is_partly_utf_8 else str(best)

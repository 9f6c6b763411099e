"""Bytes to text, however an editor or a console saved them."""

from math import inf

# Latin-1 takes whatever is left, so there is always a reading. The wide ones put a zero byte in every ASCII letter.
_NARROW = ["utf_8", "gb18030", "utf_16", "latin_1"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "latin_1"]


def decoded(data: bytes) -> str:
    if data.isascii() and 0 not in data:
        return data.decode()
    from charset_normalizer import from_bytes  # takes 20 ms, which most files need not cost

    readings = from_bytes(data, cp_isolation=_WIDE if 0 in data else _NARROW, threshold=inf)
    # Notation is not prose, and the likeliest prose for `１２３ｍ` in UTF-8 is GB18030. So what is valid comes first.
    return str(max(readings, key=lambda reading: (reading.encoding == "utf_8", reading.encoding == "gb18030")))

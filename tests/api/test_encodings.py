import pytest

from tilesight._encodings import decoded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "1m",
        "１２３ｍ\n",
        "中六条+\n",
        "东\r\n",
        "照片.jpg",
        "１２３ｍ　４５６ｐ，［７７７ｚ］",
        "一二三萬[中中中]和九條",
    ],
)
def test_even_a_short_text_is_read_right(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_bytes_in_no_known_encoding_keep_their_ascii():
    assert decoded(b"# \x81\n\xff\ncap = 3").endswith("\ncap = 3")

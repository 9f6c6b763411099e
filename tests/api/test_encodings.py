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


@pytest.mark.parametrize("stray", [b"\xe9t", b"\xff\xfe", b"\x93x\x94 ", "规矩".encode("gbk")])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_stray_bytes_in_a_comment_leave_the_rest_as_it_was(encoding, stray):
    settings = "rules = “四川”\n[options]\ncap ＝ 3\n# "
    assert decoded(settings.encode(encoding) + stray).startswith(settings)


@pytest.mark.parametrize("stray", [b"\xe9t", b"\xff"])
def test_a_byte_order_mark_is_never_taken_for_letters(stray):
    assert decoded(b"\xef\xbb\xbfcap = 3 # " + stray).startswith("cap = 3")

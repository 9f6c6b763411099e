"""Words shown to players, in English and Simplified Chinese."""

from collections.abc import Iterable
from typing import NamedTuple


class Text(NamedTuple):
    """One sentence or name in both languages. `str()` gives the English."""

    en: str
    zh: str

    def __str__(self) -> str:
        return self.en

    def format(self, **fields: object) -> "Text":
        """Fill `{name}` fields. A field that is itself a Text goes into each side in that side's language."""
        english = {key: value.en if isinstance(value, Text) else value for key, value in fields.items()}
        chinese = {key: value.zh if isinstance(value, Text) else value for key, value in fields.items()}
        return Text(self.en.format_map(english), self.zh.format_map(chinese))

    def to_json(self, key: str = "text") -> dict[str, str]:
        """`{"text": English, "text_zh": Chinese}`."""
        return {key: self.en, f"{key}_zh": self.zh}


AND = Text(" and ", "和")
OR = Text(" or ", "或")


def listed(items: Iterable[object], last: Text = AND) -> Text:
    """A list as a sentence says it: "a, b and c"."""
    texts = [item if isinstance(item, Text) else Text(str(item), str(item)) for item in items]
    if len(texts) < 2:
        return texts[0] if texts else Text("", "")
    *rest, final = texts
    return Text(
        ", ".join(text.en for text in rest) + last.en + final.en,
        "、".join(text.zh for text in rest) + last.zh + final.zh,
    )

"""Words for players: written in English, and put into a language only when they are shown. See docs/languages.md."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from typing import Any, Literal

from .languages import CONTEXT_END, ENGLISH, catalogue, languages

FIELD = re.compile(r"\{([a-z_]+)\}")
PLAYER_FIELDS = frozenset({"player", "winner", "discarder", "feeder", "dealer", "payer", "payee", "newcomer"})
"""A string in a field of one of these names is a player's name."""

TermKind = Literal["tile", "hand", "seat", "player", "fact", "option", "setting"]
Show = Callable[["Term"], object]
"""A front end's own way with terms: it gives what to put in a term's place, or None to leave it."""


class Text:
    """A sentence or a name. `context` tells apart two meanings of one English; the field `count` picks the `plural`."""

    __slots__ = ("context", "english", "fields", "plural")

    def __getstate__(self) -> object:
        return super().__getstate__()  # the oldest pickle protocols refuse slots unless this is defined

    def __init__(self, english: str, *, context: str = "", plural: str = "") -> None:
        self.english = english
        self.context = context
        self.plural = plural
        self.fields: Mapping[str, object] = {}

    def format(self, **fields: object) -> "Text":
        """Fill the `{name}` fields. A Text is put into the same language, and anything else stays as it is."""
        filled = Text(self.english, context=self.context, plural=self.plural)
        filled.fields = fields
        return filled

    def say(self, language: str) -> str:
        count = self.fields.get("count", 0) if self.plural else 1
        template = _template(language, self.context, self.english, self.plural, count)
        if not self.fields:
            return template
        pieces = list(_pieces(template))
        for at in range(1, len(pieces), 2):
            pieces[at] = _said(self.fields[pieces[at]], language)
        return "".join(pieces)

    def showing(self, show: Show) -> "Text":
        """The same words, with each term as `show` would have it."""
        return self.format(**{name: _shown(value, show) for name, value in self._typed_fields().items()})

    def _typed_fields(self) -> dict[str, object]:
        """Only those that are said, so that a message holds no more than its sentence shows."""
        used = (*_pieces(self.plural)[1::2], "count") if self.plural else _pieces(self.english)[1::2]
        return {name: _typed(self.fields[name], name in PLAYER_FIELDS) for name in used if name in self.fields}

    def message(self) -> object:
        """As JSON data, from which the page, or a later release, can say it in any language."""
        message: dict[str, object] = {"id": self.english}
        if self.context:
            message["context"] = self.context
        if self.plural:
            message["plural"] = self.plural
        if self.fields and (fields := self._typed_fields()):
            message["fields"] = {name: _message(value) for name, value in fields.items()}
        return message

    def to_json(self, key: str = "text") -> dict[str, Any]:
        """`text` in English, `text_zh` in Simplified Chinese and, unless the English is all of it, `text_message`."""
        data: dict[str, Any] = {key: self.say(ENGLISH), f"{key}_zh": self.say("zh")}
        if (message := self.message()) not in (None, {"id": data[key]}):
            data[f"{key}_message"] = message
        return data

    @property
    def en(self) -> str:
        return self.say(ENGLISH)

    @property
    def zh(self) -> str:
        return self.say("zh")

    def in_every_language(self) -> list[str]:
        return [self.say(language) for language in languages()]

    def __str__(self) -> str:
        return self.en

    def __repr__(self) -> str:
        return f"Text({self.en!r})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Text):
            return self.en == other.en and self.zh == other.zh
        return isinstance(other, tuple) and tuple(self) == other

    def __hash__(self) -> int:
        """Of the English alone, so that scoring loads no catalogue."""
        return hash(self.en)

    # Programs written for release 1.0 may take a Text for the pair (en, zh).

    def __iter__(self) -> Iterator[str]:
        return iter((self.en, self.zh))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int) -> str:
        return tuple(self)[index]

    def __lt__(self, other: "Text") -> bool:
        return tuple(self) < tuple(other)


class Joined(Text):
    """Parts run together. A string among them, such as a name that a user typed, is never translated."""

    __slots__ = ("parts",)

    def __init__(self, *parts: object) -> None:
        self.parts = parts

    def say(self, language: str) -> str:
        return "".join([_said(part, language) for part in self.parts])

    def showing(self, show: Show) -> Text:
        return Joined(*(_shown(_typed(part), show) for part in self.parts))

    def message(self) -> object:
        return [_message(_typed(part)) for part in self.parts]


class Term(Text):
    """A thing that each front end may show in its own way, such as a tile as its picture.

    `code` is how it is typed, and `words` how plain text has it. `name` is for a front end where nothing is typed.
    """

    __slots__ = ("code", "kind", "name", "words")

    def __init__(self, kind: TermKind, code: str, words: Text | None = None, name: Text | None = None) -> None:
        self.kind = kind
        self.code = code
        self.words = words
        self.name = name

    def say(self, language: str) -> str:
        return self.words.say(language) if self.words else self.code

    def showing(self, show: Show) -> Text:
        shown = show(self)
        return self if shown is None else Joined(shown)

    def message(self) -> object:
        wording = {key: text.message() for key, text in (("words", self.words), ("name", self.name)) if text}
        return {"kind": self.kind, "code": self.code, **wording}


@lru_cache(maxsize=4096)
def _template(language: str, context: str, english: str, plural: str, count: Any) -> str:
    key = context + CONTEXT_END + english if context else english
    translation = None if language == ENGLISH else catalogue(language).translation(key, count)
    return translation or (english if count == 1 else plural)


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[str, ...]:
    """Words and the names of fields, by turns."""
    return tuple(FIELD.split(template))


def _typed(value: object, is_player: bool = False) -> object:
    """Tiles, melds and hands have a `term`."""
    return Term("player", value) if is_player and isinstance(value, str) else getattr(value, "term", value)


def _said(value: object, language: str) -> str:
    return value.say(language) if isinstance(value, Text) else str(value)


def _shown(value: object, show: Show) -> object:
    return value.showing(show) if isinstance(value, Text) else value


def _message(value: object) -> object:
    return value.message() if isinstance(value, Text) else value if type(value) in (int, float) else str(value)


AND = Text(" and ")
OR = Text(" or ")
COMMA = Text(", ")


def joined(items: Iterable[object], between: object) -> Text:
    return Joined(*[part for item in items for part in (between, item)][1:])


def one_after_another(texts: Iterable[Text]) -> Text:
    """Words or sentences, with spaces between them in the languages that have any."""
    return reduce(lambda first, rest: Text("{first} {rest}").format(first=first, rest=rest), texts)


def listed(items: Iterable[object], last: Text = AND) -> Text:
    """A list as a sentence says it: "a, b and c"."""
    *rest, final = list(items) or [""]
    return Joined(joined(rest, COMMA), last, final) if rest else Joined(final)

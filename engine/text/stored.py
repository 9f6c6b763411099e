"""Words read back from JSON: the English and Simplified Chinese as they were written, and any other language anew."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from . import FIELD, Joined, Show, Term, Text
from .languages import ENGLISH
from .released import message_behind

_LISTS = ("names", "first", "rest")
"""The fields in which release 1.0 listed players."""


class Stored(Text):
    """Where it has no message and none is found for it, the nearer of its two sentences stands in."""

    __slots__ = ("_message", "_sentences")

    def __init__(self, english: str, chinese: str, message: object = None) -> None:
        if not (isinstance(english, str) and isinstance(chinese, str)):
            raise TypeError("A stored sentence is a string.")
        self._sentences = {ENGLISH: english, "zh": chinese}
        self._message = message

    def say(self, language: str) -> str:
        if language not in self._sentences and (text := self._text()):
            return text.say(language)
        return self._sentences.get(language.partition("-")[0], self._sentences[ENGLISH])

    def showing(self, show: Show) -> Text:
        text = self._text() if self._message else None
        shown = text and text.showing(show)
        return shown if text and shown and shown.en != text.en else self

    def message(self) -> object:
        return self._message or ((text := self._text()) and text.message())

    def _text(self) -> Text | None:
        if self._message:
            with suppress(LookupError, RecursionError, ValueError):
                return _parsed(self._message)
        return message_behind(self.en, self.zh)


_shared = lru_cache(maxsize=1024)(Stored)
"""A long game says the same few names, which have no message, thousands of times."""


def text_of(data: Mapping[str, Any], key: str = "text") -> Text:
    """The Text that `Text.to_json(key)` wrote."""
    english, chinese, message = data[key], data[f"{key}_zh"], data.get(f"{key}_message")
    return Stored(english, chinese, message) if message else _shared(english, chinese)


def with_player_renamed(text: Text, old: str, new: str) -> Text:
    """The same words about a player who has another name now. What was typed as a remark stays as it was."""
    if old not in text.en:
        return text
    with suppress(LookupError, RecursionError, ValueError):
        if (message := _renamed(was := text.message(), old, new)) != was:
            renamed = _parsed(message)
            return Stored(renamed.en, renamed.zh, message)
    return text


def _renamed(message: object, old: str, new: str, is_listed: bool = False) -> object:
    match message:
        case list():
            return [_renamed(part, old, new, is_listed=True) for part in message]
        case {"kind": "player", "code": code}:
            return {"kind": "player", "code": new if code == old else code}
        case {"fields": dict(fields), **rest}:
            return rest | {"fields": {id: _renamed(each, old, new, id in _LISTS) for id, each in fields.items()}}
    return new if is_listed and message == old else message


def _parsed(message: object) -> Text:
    match message:
        case str() | int() | float():
            return Joined(message)
        case list():
            return Joined(*map(_parsed, message))
        case {"kind": str(kind), "code": str(code), **wording}:
            words, name = (_parsed(wording[key]) if key in wording else None for key in ("words", "name"))
            return Term(kind, code, words, name)  # type: ignore[arg-type]
        case {"id": str(english), **rest}:
            match {"context": "", "plural": "", "fields": {}} | rest:
                case {"context": str(context), "plural": str(plural), "fields": dict(fields)}:
                    filled = {name: _parsed(fields[name]) for name in FIELD.findall(english + plural) if fields}
                    count = {"count": _count(fields.get("count", 0))} if plural and fields else {}
                    return Text(english, context=context, plural=plural).format(**filled | count)
    raise ValueError


def _count(value: object) -> float:
    if isinstance(value, int | float) and abs(value) < 1e15:
        return value
    raise ValueError

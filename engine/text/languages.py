"""The languages, each a gettext catalogue in catalogues/. English is in the code, and needs none."""

import json
import locale
import os
import re
import sys
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

ENGLISH = "en"
COMPILED = os.path.join(os.path.dirname(__file__), "catalogues", "compiled")
"""The folder of the catalogues as JSON, which the page reads too."""
CONTEXT_END = "\x04"


class About(NamedTuple):
    """A language's `name` in the language itself, and the `locales` that choose it."""

    name: str
    locales: list[str]

    @property
    def tag(self) -> str:
        """For HTML."""
        return self.locales[0]


class Catalogue(NamedTuple):
    """A key is a message's English, after its context if it has one. `forms[n]` is the plural form for n below 200."""

    forms: list[int]
    messages: dict[str, list[str]]

    def translation(self, key: str, count: float) -> str | None:
        if not (forms := self.messages.get(key)):
            return None
        whole = int(abs(count))
        return forms[0] if len(forms) == 1 else forms[self.forms[whole if whole < 200 else 100 + whole % 100]]


def _compiled(name: str) -> Any:
    with open(os.path.join(COMPILED, f"{name}.json"), "rb") as file:
        return json.load(file)


@cache
def languages() -> dict[str, About]:
    """Every language by its code, English first."""
    others = {code: About(**about) for code, about in _compiled("index").items()}
    return {ENGLISH: About("English", [ENGLISH])} | others


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(**_compiled(language))


def language_for(name: str) -> str:
    """The language for a locale such as `zh_HK.UTF-8`, `zh-Hans-HK` or Windows' `Chinese (Traditional)_Taiwan`."""
    known = {each.lower(): code for code, language in languages().items() for each in language.locales}
    base, *variants = re.split("[^a-z]+", name.lower())
    return next((known[each] for each in (*(f"{base}-{each}" for each in variants), base) if each in known), ENGLISH)


def system_language() -> str:
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen is None and sys.platform == "win32":
        chosen = locale.getlocale()[0]
    return language_for(chosen or "")


if TYPE_CHECKING:
    Language = str
else:
    Language = StrEnum("Language", {code: code for code in languages()})
    """A code, as the type of a flag or a parameter."""

"""The one error that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches

from .text import OR, Text, listed

_LONGEST_QUOTE = 40
_MOST_NAMES_LISTED = 24


class TilesightError(ValueError):
    """Bad input. `id` is stable; `text` says what is wrong and what to do, and `str()` gives its English."""

    def __init__(self, id: str, text: Text) -> None:
        super().__init__(id, text)
        self.id = id
        self.text = text

    def __str__(self) -> str:
        return self.text.en

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle skips `__init__`, whose arguments differ in each subclass."""
        return ValueError.__new__, (type(self), *self.args), vars(self)

    def to_json(self) -> dict[str, object]:
        return {**self.text.to_json("error"), "error_id": self.id}


def quoted(value: object) -> str:
    """What the user typed, short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in str(value)[: _LONGEST_QUOTE + 1])
    return f"'{shown[:_LONGEST_QUOTE]}...'" if len(shown) > _LONGEST_QUOTE else f"'{shown}'"


def suggestion(typed: object, known: Iterable[str]) -> Text:
    """The end of a message about a wrong name: the nearest right one, or else all of them."""
    names = list(known)
    word = str(typed)[:_LONGEST_QUOTE].lower()
    nearest = get_close_matches(word, names, n=1) or [name for name in names if len(word) > 2 and word in name]
    if not nearest and len(names) > _MOST_NAMES_LISTED:
        nearest = get_close_matches(word, names, n=1, cutoff=0)
    if nearest:
        return Text("did you mean '{name}'?").format(name=nearest[0])
    if not names:
        return Text("leave it out.")
    return Text("use {names}.").format(names=listed(names, OR))


def unknown_name(id: str, what: Text, typed: object, known: Iterable[str]) -> TilesightError:
    """The error for a misspelt name: "There is no option 'capp'; did you mean 'cap'?"."""
    message = Text("There is no {what} {typed}; {advice}")
    return TilesightError(id, message.format(what=what, typed=quoted(typed), advice=suggestion(typed, known)))

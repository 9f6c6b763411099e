"""How the referee says no, and how it asks for what it needs to know."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...errors import TilesightError
from ...text import OR, Text, listed

Json = dict[str, Any]
"""Data on its way in from a user or a file, or out to one."""


def refusal(id: str, text: Text, /, **fields: object) -> TilesightError:
    return TilesightError(id, text.format(**fields))


class OverrulableError(TilesightError):
    """A refusal of a win that the table may overrule."""


class Answer(NamedTuple):
    """One answer. `entry` is the whole entry to send instead, and `given` is what it adds: `{"from": "Bo"}`."""

    label: Text
    entry: Json
    given: Mapping[str, object]


class Question(NamedTuple):
    """`field` is the field of the entry that answers it, where the answers may not all be listed.

    An offer that is `pressing` is about something that the log should have shown, so a screen waits for its answer.
    """

    id: str
    text: Text
    answers: tuple[Answer, ...] = ()
    field: str | None = None
    pressing: bool = False


class NeedToKnowError(TilesightError):
    """An entry cannot be judged until `question` is answered. Nothing was recorded."""

    def __init__(self, question: Question) -> None:
        self.question = question
        text = question.text
        if question.answers:
            labels = listed((answer.label for answer in question.answers), OR)
            text = Text("{question} ({labels})").format(question=text, labels=labels)
        super().__init__("need_to_know", text)

"""How the referee says no, and how it asks for what it needs to know."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..errors import TilesightError
from ..text import OR, Text, listed
from .log import Entry


def refusal(id: str, en: str, zh: str, /, **fields: object) -> TilesightError:
    return TilesightError(id, Text(en, zh).format(**fields))


class Answer(NamedTuple):
    """One answer. `entry` is the whole entry to send instead, and `flag` says the same on the command line."""

    label: Text
    entry: Entry
    flag: str


@dataclass(frozen=True)
class Question:
    """`field` is the field of the entry that answers it, where the answers are too many to list."""

    id: str
    text: Text
    answers: tuple[Answer, ...] = ()
    field: str | None = None
    flag: str = ""

    def within(self, wrap: Callable[[Entry], Entry]) -> "Question":
        """The same question about a larger entry, which `wrap` builds around each answer."""
        return replace(self, answers=tuple(answer._replace(entry=wrap(answer.entry)) for answer in self.answers))

    def to_json(self) -> dict[str, Any]:
        answers = [{**each.label.to_json("label"), "entry": each.entry, "flag": each.flag} for each in self.answers]
        return {"id": self.id, **self.text.to_json(), "field": self.field, "answers": answers}


class NeedToKnowError(TilesightError):
    """An entry cannot be judged until `question` is answered. Nothing was recorded."""

    def __init__(self, question: Question) -> None:
        self.question = question
        text = question.text
        if question.answers:
            labels = listed((answer.label for answer in question.answers), OR)
            text = Text("{question} ({labels})", "{question}（{labels}）").format(question=text, labels=labels)
        super().__init__("need_to_know", text)

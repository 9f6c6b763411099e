"""The referee's questions and refusals as JSON, where each answer also names the flag that gives it."""

from collections.abc import Mapping

from ..engine.errors import TilesightError
from ..engine.options.values import as_flag
from ..engine.referee.entries.questions import Answer, Json, NeedToKnowError, OverrulableError, Question
from ..engine.referee.judging.valuing import NoWinError
from ..engine.referee.ledger import reports
from ..engine.referee.ledger.planning import Plan
from ..engine.referee.ledger.scorebook import Scorebook

_FLAGS = {"player": "by", "facts": "fact", "hands": "hand"}
_SPELLINGS = {"how": "--{}", "tile": "{}", "family": "{}", "melds": '--melds "{}"'}


def flag_for(field: str) -> str:
    return "--" + _FLAGS.get(field, field).replace("_", "-")


def flag_of(answer: Answer) -> str:
    ((field, value),) = answer.given.items()
    if isinstance(value, Mapping):
        return " ".join(as_flag(flag_for(field), name, each) for name, each in value.items())
    return flag_for(field) if value is True else _SPELLINGS.get(field, flag_for(field) + " {}").format(value)


def question_in(error: TilesightError) -> Question | None:
    return error.question if isinstance(error, NeedToKnowError | NoWinError) else None


def _asking(question: Question) -> Json:
    answers = [{**each.label.to_json("label"), "entry": each.entry, "flag": flag_of(each)} for each in question.answers]
    return {"id": question.id, **question.text.to_json(), "field": question.field, "answers": answers}


def effects(book: Scorebook, plan: Plan) -> Json:
    """What a plan would do, and the questions that it offers or that the log leaves open. Ask before applying it."""
    offers = [_asking(offer) for offer in plan.offers if not offer.pressing]
    asks = [_asking(offer) for offer in plan.offers if offer.pressing]
    return reports.effects(book, plan.change) | {"offers": offers, "asks": asks}


def problem(error: TilesightError) -> Json:
    """A refusal, with the question that would lift it and the verdict behind it, where it has them."""
    report: Json = dict(error.to_json())
    if question := question_in(error):
        report["question"] = _asking(question)
    if isinstance(error, OverrulableError):
        report["overrulable"] = True
    if isinstance(error, NoWinError):
        report["verdict"] = error.verdict.to_json()
    return report

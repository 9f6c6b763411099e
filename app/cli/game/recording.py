"""Takes an entry to the stored game: reads its photos, asks what must be known, and confirms an edit."""

import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from ....engine.errors import TilesightError
from ....engine.referee.entries.questions import Json, NeedToKnowError, OverrulableError, Question
from ....engine.text import Text, listed
from ...services.games import keeping, recording
from ...services.games.refusals import DoubtError, flag_for, flag_of, problem, question_in
from .. import flags
from ..output import UNREADABLE, WRONG_USAGE, Output, shortened
from .views import show_effects, show_result

Name = Annotated[str, typer.Argument(metavar="NAME", help="The game's name.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Make the change without asking.")]
Preview = Annotated[bool, typer.Option("--preview", help="Show what would happen, and change nothing.")]
InHand = Annotated[int | None, typer.Option("--in-hand", metavar="N", help="Add this to an earlier hand.")]

_WRONG_USAGE = ("unknown_rules", "unknown_option", "unknown_fact", "unknown_pattern", "unknown_seat", "wrong_value")
_GIVEN_BY: dict[str, Sequence[object]] = {
    "hand": (Text("a photo or a hand"), "--pattern", "--total"),
    "total": ("--pattern", "--total"),
}


@contextmanager
def refusing(out: Output, source: str) -> Iterator[None]:
    """An error in this block ends the command, with the flags that would answer its question."""
    try:
        yield
    except TilesightError as error:
        report = {"source": source, **problem(error)}
        question = question_in(error)
        message = error.text
        if question and isinstance(error, NeedToKnowError):
            message = _with_flags(question.text, _flags_of(question))
        elif question:
            message = _with_flags(message, _flags_of(question))
        elif isinstance(error, OverrulableError):
            message = Text("{text} To record it all the same, add --overrule.").format(text=message)
        elif isinstance(error, DoubtError):
            message = _with_flags(message, error.doubts[0].flags)
            report["doubts"] = [doubt.to_json() for doubt in error.doubts]
        out.emit(report | message.to_json("error"))
        if not out.as_json:
            out.warn(message)
            for doubt in error.doubts[1:] if isinstance(error, DoubtError) else ():
                out.warn(_with_flags(doubt.text, doubt.flags))
        is_usage = error.id in _WRONG_USAGE or (question and question.id == "from")
        raise typer.Exit(WRONG_USAGE if is_usage else UNREADABLE) from None


def _flags_of(question: Question) -> Sequence[object]:
    if not question.answers:
        return _GIVEN_BY.get(question.id, [flag_for(question.id)])
    if question.id == "kong_time":
        labelled = Text("{flag} ({label})")
        return [labelled.format(flag=flag_of(answer), label=answer.label) for answer in question.answers]
    listed_flags = list(map(flag_of, question.answers))
    return [listed_flags[0].rpartition("=")[0] + "=TILES", *listed_flags] if question.id == "hands" else listed_flags


def _with_flags(text: Text, options: Sequence[object]) -> Text:
    if not options:
        return text
    wording = Text("{text} Add {flags}")
    return wording.format(text=text, flags=listed(options, Text(" or ", context="between typed words")))


def can_ask(out: Output) -> bool:
    return not out.as_json and sys.stdin is not None and sys.stdin.isatty()


def confirm(out: Output, question: Text) -> None:
    """Go on only with a yes. Where nobody can be asked, that takes --yes."""
    if can_ask(out) and typer.confirm(out.words(question), err=True):
        return
    hint = "" if can_ask(out) else Text(" Add --yes to go ahead.")
    out.warn(Text("Nothing was changed."), hint)
    raise typer.Exit(UNREADABLE)


def _answer(out: Output, question: Question) -> Json:
    out.warn(question.text)
    for number, answer in enumerate(question.answers, 1):
        out.warn(f"  {number}. ", answer.label)
    by_typed = {str(number): answer for number, answer in enumerate(question.answers, 1)}
    by_typed = {out.words(answer.label).casefold(): answer for answer in question.answers} | by_typed
    while (typed := typer.prompt(out.words(Text("Which")), err=True).strip().casefold()) not in by_typed:
        out.warn(Text("Type one of those numbers."))
    return by_typed[typed].entry


def submit(out: Output, name: str, action: recording.Action, yes: bool = False, preview: bool = False) -> None:
    """Carry out an action. One that changes what was recorded before shows its effects first."""
    store, unread = keeping.GameStore(), action
    try:
        action = recording.with_hands_read(store, name, action)
    except recording.PhotoError as failed:
        failed.error.text = Text("{photo}: {why}").format(photo=shortened(failed.photo), why=failed.error.text)
        raise failed.error from None
    while True:
        try:
            effects = recording.preview(store, name, action)
            break
        except NeedToKnowError as need:
            if not (can_ask(out) and need.question.answers):
                raise
            action = action._replace(entry=_answer(out, need.question))
    must_confirm = effects["action"] in ("insert", "correct", "delete") and not yes
    if preview or must_confirm:
        out.emit(effects | {"applied": False})
        show_effects(out, effects, applied=False)
        if preview:
            return
        confirm(out, Text("Make this change?"))
    effects = recording.act(store, name, action, expect=effects["revision"] if must_confirm else None)
    try:
        recording.keep_photos(store, name, unread, effects)
    except TilesightError as error:
        out.warn(Text("The win is recorded, but not its photo. {why}").format(why=error.text))
    out.emit(effects | {"applied": True})
    if must_confirm:
        out.say(Text("Done."))
    elif not out.as_json:
        show_effects(out, effects, applied=True)
        show_result(out, keeping.scoreboard(store, name), effects)


def with_parameters(function: Callable[..., Any], parameters: Sequence[inspect.Parameter], doc: str | None) -> None:
    """Typer finds a command's flags in its signature, and its help in its docstring."""
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    function.__doc__ = doc


def around(build: Callable[..., object], command: Callable[..., None]) -> Callable[..., None]:
    """Give a command that takes `**own` the help and flags of `build`, before its own keywords."""
    *shared, _ = inspect.signature(command).parameters.values()
    first = [each for each in shared if each.kind is not each.KEYWORD_ONLY]
    own = inspect.signature(build).parameters.values()
    with_parameters(command, [*first, *own, *shared[len(first) :]], build.__doc__)
    command.__name__ = build.__name__
    return command


def as_command(build: Callable[..., Json]) -> Callable[..., None]:
    """A command that takes a game's name and the flags of `build`, and records the entry that it returns."""

    def command(
        name: Name,
        *,
        in_hand: InHand = None,
        preview: Preview = False,
        yes: Yes = False,
        as_json: flags.Json = False,
        lang: flags.Lang = None,
        **own: Any,
    ) -> None:
        out = Output(as_json, lang)
        with refusing(out, name):
            submit(out, name, recording.Action("record", build(**own), hand=in_hand), yes, preview)

    return around(build, command)


def as_command_for_now(build: Callable[..., Json]) -> Callable[..., None]:
    """The same for an entry that has no place in an earlier hand, and so needs no yes."""

    def command(
        name: Name, *, preview: Preview = False, as_json: flags.Json = False, lang: flags.Lang = None, **own: Any
    ) -> None:
        out = Output(as_json, lang)
        with refusing(out, name):
            submit(out, name, recording.Action("record", build(**own)), preview=preview)

    return around(build, command)

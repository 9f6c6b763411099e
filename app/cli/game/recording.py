"""Takes an entry to the stored game: reads its photos, asks what must be known, and confirms an edit."""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from ...._finding import is_picture
from ...._game import DoubtError, sure_hand
from ...._sets import find_set
from ....engine.errors import TilesightError
from ....engine.referee import reports
from ....engine.referee.log import Entry
from ....engine.referee.play import Play
from ....engine.referee.questions import NeedToKnowError, Question
from ....engine.referee.valuing import NoWinError
from ....engine.text import Text, listed
from ...storage.games import GameStore
from .. import flags
from ..output import UNREADABLE, WRONG_USAGE, Output, shortened
from .entries import Unread
from .views import show_effects, show_result

Name = Annotated[str, typer.Argument(metavar="NAME", help="The game's name.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Make the change without asking.")]
Preview = Annotated[bool, typer.Option("--preview", help="Show what would happen, and change nothing.")]
InHand = Annotated[int | None, typer.Option("--in-hand", metavar="N", help="Add this to an earlier hand.")]

_WRONG_USAGE = ("unknown_rules", "unknown_option", "unknown_fact", "unknown_pattern", "unknown_seat", "wrong_value")


@contextmanager
def refusing(out: Output, source: str) -> Iterator[None]:
    """An error in this block ends the command, with the flags that would answer its question."""
    try:
        yield
    except TilesightError as error:
        report = {"source": source, **reports.problem(error)}
        question = error.question if isinstance(error, NeedToKnowError | NoWinError) else None
        message = error.text
        if question and isinstance(error, NeedToKnowError):
            message = _with_flags(question.text, _flags_of(question))
        elif question:
            message = _with_flags(message, _flags_of(question))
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
    answers = [answer.flag for answer in question.answers]
    if question.id == "kong_time":
        return [Text("{flag} ({label})", "{flag}（{label}）").format(**answer._asdict()) for answer in question.answers]
    return answers if question.flag in ("", *(flag.split()[0] for flag in answers)) else [question.flag, *answers]


def _with_flags(text: Text, options: Sequence[object]) -> Text:
    if not options:
        return text
    wording = Text("{text} Add {flags}", "{text}请加上 {flags}")
    return wording.format(text=text, flags=listed(options, Text(" or ", " 或 ")))


def can_ask(out: Output) -> bool:
    return not out.as_json and sys.stdin is not None and sys.stdin.isatty()


def confirm(out: Output, question: Text) -> None:
    """Go on only with a yes. Where nobody can be asked, that takes --yes."""
    if can_ask(out) and typer.confirm(out.words(question), err=True):
        return
    hint = "" if can_ask(out) else Text(" Add --yes to go ahead.", "加上 --yes 即可执行。")
    out.warn(Text("Nothing was changed.", "没有作任何改动。"), hint)
    raise typer.Exit(UNREADABLE)


def _answer(out: Output, question: Question) -> Entry:
    out.warn(question.text)
    for number, answer in enumerate(question.answers, 1):
        out.warn(f"  {number}. ", answer.label)
    by_typed = {str(number): answer for number, answer in enumerate(question.answers, 1)}
    by_typed = {out.words(answer.label).casefold(): answer for answer in question.answers} | by_typed
    while (typed := typer.prompt(out.words(Text("Which", "选哪个")), err=True).strip().casefold()) not in by_typed:
        out.warn(Text("Type one of those numbers.", "请输入上面的一个编号。"))
    return by_typed[typed].entry


def _read_tiles(play: Play, entry: Entry) -> Entry:
    """The entry with a hand in the place of each photo."""

    def read(value: object, win: Entry | None = None) -> object:
        if not isinstance(value, Unread):
            return value
        try:
            return sure_hand(play, value.source, win, value.corrections, find_set(value.set))
        except TilesightError as error:
            if is_picture(value.source):
                error.text = Text("{photo}: {why}", "{photo}：{why}").format(
                    photo=shortened(value.source), why=error.text
                )
            raise

    entry = dict(entry)
    if isinstance(entry.get("hand"), Unread):
        tiles = entry.pop("hand")
        entry["hand"] = read(tiles, entry)
    if isinstance(entry.get("hands"), dict):
        entry["hands"] = {player: read(held) for player, held in entry["hands"].items()}
    if isinstance(entry.get("entries"), list):
        entry["entries"] = [_read_tiles(play, each) if isinstance(each, dict) else each for each in entry["entries"]]
    return entry


def submit(out: Output, name: str, action: Mapping[str, Any], yes: bool = False, preview: bool = False) -> None:
    """Carry out an action. One that changes what was recorded before shows its effects first."""
    store, action = GameStore(), dict(action)
    if "entry" in action:
        with store.reading(name) as book:
            number = book.find(action["id"])[0] if "id" in action else action.get("hand") or book.number
            hand = book.hand(min(max(number, 1), book.number))
            # Entries are placed when they are judged; a photo is read with only this much of its hand known.
            records = hand.records if number == book.number and "id" not in action else ()
            play = Play(book.table, hand.deal, records)
        action["entry"] = _read_tiles(play, action["entry"])
    while True:
        try:
            effects = store.preview(name, action)
            break
        except NeedToKnowError as need:
            if not (can_ask(out) and need.question.answers):
                raise
            action["entry"] = _answer(out, need.question)
    is_edit = effects["action"] not in ("record", "undo")
    if preview or (is_edit and not yes):
        out.emit(effects | {"applied": False})
        show_effects(out, effects, applied=False)
        if preview:
            return
        confirm(out, Text("Make this change?", "确定这样改吗？"))
    effects = store.act(name, action, expect=effects["revision"] if is_edit and not yes else None)
    out.emit(effects | {"applied": True})
    if is_edit and not yes:
        out.say(Text("Done.", "已完成。"))
        return
    show_effects(out, effects, applied=True)
    if not out.as_json:
        with store.reading(name) as book:
            show_result(out, reports.state(book), effects)


def as_command(build: Callable[..., Entry]) -> Callable[..., None]:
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
            submit(out, name, {"do": "record", "entry": build(**own), "hand": in_hand}, yes, preview)

    first, *shared, _ = inspect.signature(command).parameters.values()
    parameters = [first, *inspect.signature(build).parameters.values(), *shared]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    command.__doc__ = build.__doc__
    return command

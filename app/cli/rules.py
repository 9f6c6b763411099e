"""`tilesight rules`: the games, one game's guide or reference, and saving house rules."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from typer import Argument, Option

from ...engine.errors import TilesightError
from ...engine.options.values import as_flag, as_typed, tidy
from ...engine.scoring.ruleset import RuleSet
from ...engine.text import Text
from ...engine.text.stored import text_of
from ..services.house_rules import remove_rules, save_rules
from ..services.rules import describe, find_rules, guide, list_rules, summarise
from . import flags
from .hand_view import spaced
from .output import Output, Styled

_GIVEN_FLAGS = {"discarder": "--from", "facts": "--fact", "options": "--option"}
_PLACEHOLDERS = {"flag": "on|off", "number": "N", "tile": "TILE", "seat": "SEAT", "seats": "SEAT,SEAT"}


def rules(
    name: Annotated[str | None, Argument(metavar="NAME", hidden=True)] = None,
    option: flags.Options = None,
    teach: Annotated[bool, Option("--guide", help="Teach the game from the deal to the payment.")] = False,
    save: Annotated[
        str | None, Option("--save", metavar="NAME", help="Save these options as house rules under a name.")
    ] = None,
    replace: Annotated[bool, Option("--replace", help="Let --save replace house rules of that name.")] = False,
    remove: Annotated[bool, Option("--remove", help="Delete these house rules. Games keep their own copy.")] = False,
    as_json: flags.Json = False,
    lang: flags.Lang = None,
) -> None:
    """List the games, explain one, or save house rules.

    \b
    tilesight rules sichuan --guide
    tilesight rules sichuan --option cap=3 --option values.all_pungs=2 --save family
    """
    out = Output(as_json, lang)
    with out.usage():
        if [teach, remove, save is not None].count(True) > 1 or (name is None and (teach or remove)):
            message = Text(
                "Name the rules and give one of --guide, --save and --remove, like: tilesight rules red --guide."
            )
            raise TilesightError("wrong_value", message)
        if name is None and (option or save):
            message = Text(
                "Name the game that the options are for, like: tilesight rules sichuan --option cap=3 --save family."
            )
            raise TilesightError("unknown_rules", message)
        chosen = None if name is None or remove else find_rules(name, flags.named_values(option))
    if name is not None and remove:
        with out.refusing(name):
            path = remove_rules(name)
        out.emit({"removed": name, "path": str(path)})
        out.say(Text("{name} was deleted.").format(name=path))
    elif chosen is None:
        _list_games(out)
    elif teach:
        _show_guide(out, guide(chosen))
    elif save is None:
        out.emit(describe(chosen))
        _show_game(out, chosen)
    else:
        with out.refusing(save):
            path = save_rules(chosen, save, replace)
        out.emit({"saved": save, "path": str(path), **summarise(find_rules(save))})
        wording = Text("Saved as {path}. Use it with --rules {name}")
        out.say(wording.format(path=path, name=flags.quoting(save)))


def _list_games(out: Output) -> None:
    rows = []
    for name, game in list_rules():
        if isinstance(game, TilesightError):
            out.fail(name, game)
            continue
        out.emit(summarise(game))
        about = game.summary if game.label == game.id else Text("Your house rules.")
        rows.append([Styled(name, "bold"), game.name, about])
    out.table(rows)
    out.say()
    out.say(Styled(Text("For one game's details: tilesight rules NAME"), "dim"))
    out.finish()


def _show_guide(out: Output, taught: Mapping[str, Any]) -> None:
    out.emit(taught)
    out.say(Styled(text_of(taught, "name"), "bold"))
    for section in taught["sections"]:
        _heading(out, text_of(section, "title"))
        for point in section["points"]:
            out.say(text_of(point), indent=2)
            for row in point["tiles"]:
                out.say(Styled(row, "cyan"), indent=6)


def _show_game(out: Output, game: RuleSet) -> None:
    described = describe(game)
    first, last = game.players[0], game.players[-1]
    players = Text("{n} players").format(n=first if first == last else f"{first}-{last}")
    out.say(Styled(game.name, "bold"), Styled(["  ", game.label, ", ", players], "dim"))
    out.say(game.summary)
    if game.notice:
        out.say(game.notice)

    _heading(out, Text("Patterns, in {unit}").format(unit=game.unit_name))
    for pattern in (*game.bonuses.values(), *game.patterns):
        value = "x" * (pattern.op == "multiply") + str(tidy(game.values[pattern.id]))
        other_name = pattern.name.zh if out.language == "en" else pattern.name.en
        out.say(Styled([value.rjust(4), "  ", pattern.name], "bold"), Styled(f"  {other_name}  {pattern.id}", "dim"))
        out.say(pattern.description, indent=6)
        out.say(Styled(spaced(filter(None, [pattern.example, *_given_flags(pattern.given)])), "cyan"), indent=6)

    for table in game.point_tables:
        _heading(out, table.name, f"--option tables.{table.id}=TOTAL:POINTS,...")
        out.say(", ".join(f"{total}: {tidy(points)}" for total, points in game.tables[table.id].items()), indent=2)
    _show_settings(out, Text("Facts of a win"), "--fact", described["facts"])
    _show_settings(out, Text("House options"), "--option", described["options"])
    for preset, options in game.presets.items():
        out.say(Styled(f"preset={preset}", "cyan"), indent=2)
        out.say(", ".join(f"{id}={as_typed(value)}" for id, value in options.items()), indent=6)
    out.say(Styled("values.PATTERN=N", "cyan"), indent=2)
    out.say(Text("Gives a pattern another value."), indent=6)
    out.say(Styled("bonuses.NAME=N|none", "cyan"), indent=2)
    out.say(Text("Adds a pattern of your own, which the winner gives as a fact."), indent=6)


def _heading(out: Output, title: Text, flag: str = "") -> None:
    out.say()
    out.say(Styled(title, "bold underline"), Styled(f"  {flag}", "dim"))


def _show_settings(out: Output, title: Text, flag: str, settings: Sequence[Mapping[str, Any]]) -> None:
    if settings:
        _heading(out, title, flag)
    for setting in settings:
        is_option = "value" in setting
        usage = setting["id"] + (f"={_values(setting)}" if is_option or setting["type"] != "flag" else "")
        value = setting["value"] if is_option else setting["default"]
        now = Text("  (now {value})") if is_option else Text("  (usually {value})")
        shown = now.format(value=as_typed(value)) if is_option or value else ""
        out.say(Styled(usage, "cyan"), Styled(shown, "dim"), indent=2)
        name, description = (text_of(setting, key) for key in ("name", "description"))
        out.say(name, Text(". "), description, indent=6)


def _values(setting: Mapping[str, Any]) -> str:
    choices = [choice["id"] for choice in setting.get("choices", ())]
    written = {"choice": "|".join(choices), "choices": ",".join(choices), "numbers": ":N,".join(choices) + ":N"}
    return (written | _PLACEHOLDERS).get(setting["type"], "VALUE") + ("|none" if setting["optional"] else "")


def _given_flags(given: Mapping[str, Any]) -> list[str]:
    """What an example needs besides its tiles, as `score` takes it."""
    written = []
    for key, value in given.items():
        flag = _GIVEN_FLAGS.get(key, "--" + key.replace("_", "-"))
        if isinstance(value, Mapping):
            written += [as_flag(flag, flags.quoting(id), each) for id, each in value.items()]
        elif value is not False:
            written.append(flag if value is True else f"{flag} {value}")
    return written

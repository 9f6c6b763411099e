"""The answers of the public names, with every argument and attribute that the release's docs/library.md gave."""

import inspect
import json
from operator import attrgetter
from pathlib import Path

import numpy
from PIL import Image

import tilesight
from tests.release.running import HERE, run
from tilesight import Game, Hand, Reading, TilesightError, Verdict, Waits, read, score, waits

HAND = "123m456m789m23p55p+4p"
GAME_METHODS = ("win", "kong", "draw", "record", "correct", "delete", "undo", "show", "to_json", "from_json")
CALLABLES = (
    *("read", "score", "waits", "Game", "Hand.parse", "Reading.to_json", "Verdict.to_json", "Waits.to_json"),
    *(f"Game.{name}" for name in GAME_METHODS),
)


def signature(function):
    """A new parameter passes if it has a default and moves no other."""
    parameters = inspect.signature(function).parameters.values()
    return {
        "required": [each.name for each in parameters if each.default is each.empty and each.kind != each.VAR_KEYWORD],
        "defaults": {each.name: repr(each.default) for each in parameters if each.default is not each.empty},
        "positions": {each.name: at for at, each in enumerate(parameters) if each.kind == each.POSITIONAL_OR_KEYWORD},
    }


def fields(value, names="", **views):
    """The attributes `names` as they are, and those in `views` through their view."""
    plain = {name: getattr(value, name) for name in names.split()}
    seen = {name: None if (each := getattr(value, name)) is None else view(each) for name, view in views.items()}
    return plain | seen


def every(view):
    return lambda values: {type(values).__name__: [view(each) for each in values]}


def text(value):
    return {"text": value.en, "text_zh": value.zh, "str_is_english": str(value) == value.en}


def hand(value):
    def meld(each):
        return fields(each, "concealed egg", tiles=every(str))

    parts = fields(value, standing=every(str), melds=every(meld), flowers=every(str), winning=str)
    return {"str": str(value), "is_hand": isinstance(value, Hand), **parts}


def reasons(values):
    return every(lambda each: fields(each, "id", text=text))(values)


def doubts(values):
    return every(lambda each: fields(each, "id numbers", text=text))(values)


def reading(value):
    def choices(pairs):
        return [{"tile": tile, "confidence": confidence} for tile, confidence in pairs]

    def seen(tile):
        return fields(tile, "tile confidence box corners direction doubtful", choices=choices)

    return {"is_reading": isinstance(value, Reading)} | fields(
        value,
        "size sure hand_sure",
        tiles=every(seen),
        hand=hand,
        problem=lambda problem: {"printed": str(problem)},
        discards=every(str),
        doubts=every(lambda each: fields(each, "id tiles", text=text)),
    )


def waiting(value):
    return {"is_waits": isinstance(value, Waits)} | fields(
        value,
        "away",
        waits=every(lambda each: fields(each, "win total left", tile=str, reasons=reasons)),
        useful=every(lambda pair: [str(pair[0]), pair[1]]),
        discards=every(lambda each: waiting(each) | {"discard": str(each.discard)}),
        hand=str,
    )


def found(value):
    return waiting(value) | fields(value, "sure", doubts=doubts) | {"to_json": value.to_json()}


def verdict(value):
    return {"is_verdict": isinstance(value, Verdict), "to_json": value.to_json()} | fields(
        value,
        "win total unit payments side_payments sure",
        hand=hand,
        scored_hand=hand,
        reasons=reasons,
        patterns=every(lambda each: fields(each, "id value op", name=text)),
        assumed=every(lambda each: fields(each, "id flag", text=text)),
        waits=waiting,
        doubts=doubts,
        reading=lambda each: str(each.hand),
    )


def refusal(call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except TilesightError as error:
        answer = fields(error, "id", text=text) | {"is_value_error": isinstance(error, ValueError)}
        if error.id == "need_to_know":
            answer["answers"] = every(lambda each: fields(each, "entry", label=text))(error.question.answers)
        return answer
    return "no error"


def names():
    yield "__all__", dict.fromkeys(tilesight.__all__, True)
    for name in CALLABLES:
        yield f"signature of {name}", signature(attrgetter(name)(tilesight))


def typed_hands():
    for notation in ("一万 二万 三万 456p [777z] 99s 78s + 9s", "{567z}(1111m)[2222p]99s46s1j15f"):
        yield f"Hand.parse {notation}", hand(Hand.parse(notation))
    yield "hands are values", len({Hand.parse("123m"), Hand.parse("321m")})
    for notation, rules, keywords in (
        ("[222m][777m]444s99s55s+5s", "sichuan", {"winner": 3, "discarder": "E", "options": {"base": 0.5}}),
        ("[2222m][555m][888s][222s]5s+5s", "sichuan", {"self_draw": True, "facts": {"kong_bloom": True}}),
        ("123m456m789p23s55s+4s", "sichuan", {}),
        ("123m456m789m23p55p", "sichuan", {}),
        ("777z123m456p99s456s", "changchun", {"win_tile": "5s", "melds": "[777z]", "dealer": "S"}),
        ("[234m]555p789s11m67p+8p", "jinzhou", {"discarder": "W"}),
        ("[222z][666z]123m456p7z1f+7z", "hongkong", {"round": "S", "discarder": "W"}),
        ("123456789m23455p", "mcr", {"discarder": "W"}),
        (HAND, "mhing", {"players": 6, "winner": 6, "discarder": 1}),
        (HAND, "red", {"players": 2, "self_draw": True}),
    ):
        yield f"score {notation} {rules} {keywords}", verdict(score(Hand.parse(notation), rules, **keywords))
    for notation in ("123m456m789m23p55p", "123m456m789m23559p", "123456789m1559p", "123m456m789p23s55s"):
        yield f"waits {notation}", found(waits(notation, "sichuan", visible="1p1p"))
    seating = {"players": 4, "winner": "W", "dealer": "S", "round": "S", "facts": {}, "options": {"min_faan": 1}}
    yield "waits with keywords", found(waits("222z666z123m456p7z", "hongkong", melds="[222z]", **seating))
    for notation, rules in (("11111m23456789p9s", "sichuan"), ("123x", "mcr"), ("123m", "red"), (HAND, "riichii")):
        yield f"score {notation} {rules}", refusal(score, notation, rules)


def photos():
    path = Path("photos/mhing.jpg")
    first = read(str(path), "mhing", options={"jokers": 4})
    yield "read a name", reading(first) | {"to_json": first.to_json()}
    with Image.open(path) as image:
        for kind, photo in {
            "path": path,
            "bytes": path.read_bytes(),
            "image": image,
            "array": numpy.array(image),
        }.items():
            yield f"read {kind}", str(read(photo).hand)
    yield "read with fix", reading(read(path, fix={1: "2z", 2: "2z", 12: None}))
    yield "read no tiles", reading(read(Image.new("RGB", (320, 240), "green")))
    yield "read junk", refusal(read, b"not a photo")
    yield "read with no such set", refusal(read, path, set="nobody")
    yield "score a reading", verdict(score(first, "mhing", discarder="E", fix={12: None}, add="9s"))
    assert run(f"teach ours {path} --tiles 123s333z45678s1j99m --force")[0] == 0
    yield "read with a set", str(read(path, set="ours").hand)
    yield "score with a set", str(score(path, "mhing", set="ours").hand)
    yield "waits with a set", str(waits(path, "mhing", set="ours", fix={12: None, 13: None}, add="9s").hand)
    yield "waits of a photo", found(waits("photos/waiting.jpg", "sichuan"))
    yield "win from a photo", Game("mhing", ["Ann", "Bo"]).win(path, winner="Bo", discarder="Ann")


def keeping():
    game = Game("sichuan", ["Ann", "王芳", "Cy", "Di"], options={"cap": 3}, starting_points={"Ann": 0.5})
    win = {"kind": "win", "winner": "王芳", "from": "Ann", "hand": HAND}
    yield "undo nothing", refusal(game.undo)
    yield "a question", refusal(game.win, "[2222m][555m][888s][222s]5s+5s", winner="Cy", discarder="Di")
    yield "kong", game.kong("9s", by="Di", discarder="Ann")
    yield "kong how", game.kong(by="Cy", how="concealed")
    yield "win", game.win(HAND, winner="王芳", discarder="Cy", facts={"last_tile": False})
    yield "win by patterns", game.win(patterns=["all_pungs"], winner="Di", discarder="Cy", same_discard=True)
    yield "draw", game.draw({"Ann": "pig", "Cy": "ready:1"})
    yield "win by total", game.win(total=2, winner="Ann", self_draw=True, overrule=True)
    yield "record", game.record({"kind": "hand", "entries": [win | {"from": "Di"}, {"kind": "draw"}]})
    yield (
        "record earlier",
        game.record({"kind": "kong", "player": "Di", "how": "added", "after_wins": 0}, hand=2, preview=True),
    )
    yield "correct preview", game.correct(1, {"kind": "kong", "player": "Di", "from": "Cy"}, preview=True)
    yield "correct", game.correct(1, {"kind": "kong", "player": "Di", "how": "added"})
    yield "delete preview", game.delete(2, preview=True)
    yield "delete", game.delete(2)
    yield "undo", game.undo()
    yield "attributes", fields(game, "totals dealer")
    yield "show", game.show()
    yield "to_json", game.to_json()
    yield "from_json", Game.from_json(game.to_json()).show() == game.show()
    yield "from_json of junk", refusal(Game.from_json, {})
    yield "too few players", refusal(Game, "mcr", ["Ann"])


def printed_examples():
    """Each pattern's example in each game, scored: the widest net for the rules themselves."""
    recorded = json.loads((HERE / "answers" / "rules.json").read_text(encoding="utf-8"))
    for game in ("sichuan", "changchun", "jinzhou", "hongkong", "mcr", "mhing", "red"):
        for id, pattern in recorded[f"rules {game} --json"]["out"][0]["patterns"]["<by id>"].items():
            try:
                verdict = score(pattern["example"], game, **pattern["example_given"])
            except TilesightError as error:
                yield f"{game} {id}", error.id
                continue
            found = [f"{each.id} {each.op} {each.value}" for each in verdict.patterns]
            yield f"{game} {id}", [verdict.win, verdict.total, found, verdict.payments, verdict.side_payments]

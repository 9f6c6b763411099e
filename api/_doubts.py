"""What to ask about a hand read from a picture, once it is known what each answer would do to the score.

A second choice is only ever offered. The wish for a win never changes a reading.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from ._finding import Found, find_hand
from .engine.errors import TilesightError
from .engine.options.values import as_flag
from .engine.scoring.ruleset import RuleSet
from .engine.scoring.score import score_hand
from .engine.scoring.verdict import Verdict
from .engine.text import OR, Text, listed
from .engine.tiles.hand import Hand, Meld
from .engine.tiles.tile import FLOWERS
from .vision.doubt.reasons import Doubt as SeenDoubt
from .vision.doubt.reasons import name_of
from .vision.reading import Reading
from .vision.seen import SeenTile, is_flower

# Low, because people photograph hands that win: a faint second choice that wins is likelier than it looks.
WORTH_ASKING = 0.001
_SURELY_NUMBERED = 0.9
_MOST_UNTRIED = 0.02  # more chance than this outside the names tried, and the tile could be anything
_MOST_TRIALS = 12
_ABOUT_ONE_NAME = ("doubtful_tile", "steered_tile")
_SETTLED_BY_CONFIRMING = ("white_backs", "which_hand", "stacked_kong")
_SETTLED_BY_ADDING = ("missed_tile", "tile_count")


class Answer(NamedTuple):
    """One way to settle a doubt: by naming tiles, by giving the melds or facts, or else by adding a tile."""

    fix: Mapping[int, str] = {}
    melds: tuple[Meld, ...] = ()
    facts: Mapping[str, object] = {}

    @property
    def flags(self) -> str:
        """As the command line takes it, and the released JSON gives it."""
        melds = self.melds and f'--melds "{"".join(map(str, self.melds))}"'
        flags = [f"--fix {number}={name}" for number, name in self.fix.items()]
        return " ".join([*flags, *(as_flag("--fact", *fact) for fact in self.facts.items())]) or melds or "--add TILE"


@dataclass(frozen=True)
class Choice:
    """Another name for the tile with this `number`, and the verdict with it, if the hand is then a possible one."""

    number: int
    tile: str
    confidence: float
    verdict: Verdict | None

    def to_json(self) -> dict[str, object]:
        choice = {"number": self.number, "tile": self.tile, "confidence": round(self.confidence, 4)}
        outcome = self.verdict.trial.summary() if self.verdict else {"win": False}
        return {**choice, "flag": Answer({self.number: self.tile}).flags, **outcome}


@dataclass(frozen=True)
class Doubt:
    """Why a verdict is not sure. `numbers` count from 1, as on the annotated photo.

    `matters` is false only where all that the tile may well be was tried, and scores the same.
    """

    id: str
    text: Text
    numbers: tuple[int, ...] = ()
    read_as: str | None = None
    choices: tuple[Choice, ...] = ()
    matters: bool = True
    answers: tuple[Answer, ...] = ()
    """The first confirms what was read."""

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(answer.flags for answer in self.answers)

    def to_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            **self.text.to_json(),
            "numbers": list(self.numbers),
            "read_as": self.read_as,
            "choices": [choice.to_json() for choice in self.choices],
            "matters": self.matters,
            "flags": list(self.flags),
        }


def find_doubts(found: Found, rules: RuleSet, verdict: Verdict | None = None) -> tuple[Doubt, ...]:
    """The doubts that bear on the hand. With its `verdict`, each other choice is scored too."""
    reading, fix = found.reading, found.corrections.fix
    if reading is None:
        return ()
    doubted: dict[int, str] = {}
    others = []
    for doubt in reading.hand_doubts:
        if doubt.id in _ABOUT_ONE_NAME:
            doubted |= dict.fromkeys(doubt.tiles, doubt.id)
        elif not _is_answered(doubt.id, found):
            others.append(_about_the_layout(doubt, reading, found.hand.size == rules.hand_size))

    rescore = _rescorer(found, rules, verdict)
    in_hand = {index for group in reading.groups for index in group.tiles}
    flowers = {index for index in in_hand - doubted.keys() if _is_unclear_flower(reading.tiles[index])}
    ask_flowers = flowers and verdict and _flower_numbers_count(found.hand, verdict)
    about_tiles = []
    for index in sorted(in_hand | doubted.keys(), key=lambda index: reading.tiles[index].confidence):
        seen, number = reading.tiles[index], reading.numbers[index]
        if index in doubted:
            about_tiles.append(_about(doubted[index], seen, number, tuple(_choices(seen, number, rescore)), verdict))
        elif ask_flowers and index in flowers:
            about_tiles.append(_about_a_flower(seen, number, tuple(_choices(seen, number, rescore))))
        elif verdict and not verdict.win and number not in fix:
            wins = tuple(each for each in _choices(seen, number, rescore) if each.verdict and each.verdict.win)
            if wins:
                about_tiles.append(_about("second_choice_wins", seen, number, wins, verdict))
    return (*sorted(about_tiles, key=lambda doubt: doubt.numbers), *others)


def _is_unclear_flower(seen: SeenTile) -> bool:
    """Surely a flower or season, but not surely which. One renumbered for being a repeat has a likely next choice."""
    others = sum(confidence for _, confidence in seen.choices)
    return is_flower(seen.tile) and min(seen.confidence, 1 - others) < _SURELY_NUMBERED


def _flower_numbers_count(hand: Hand, verdict: Verdict) -> bool:
    """By patterns, not points: the page asks before it knows who won, and for another seat the total may differ."""
    patterns = set()
    for flower in FLOWERS:
        with suppress(TilesightError):
            other = score_hand(verdict.rules, replace(hand, flowers=(flower,)), verdict.asked)
            patterns.add(tuple(award.id for award in other.trial.score.awards))
    return len(patterns) > 1


def _about_a_flower(seen: SeenTile, number: int, choices: tuple[Choice, ...]) -> Doubt:
    message = Text("Tile {number}: is it really {name}? Which flower it is can change the score.")
    text = message.format(number=number, name=name_of(seen.tile))
    return Doubt("which_flower", text, (number,), seen.tile, choices, answers=_answers(seen, number, choices))


def _said(seen: SeenTile) -> str:
    """The name that confirms a tile as it was read."""
    return f"0{seen.tile[1]}" if seen.red else seen.tile


def _answers(seen: SeenTile, number: int, choices: tuple[Choice, ...]) -> tuple[Answer, ...]:
    return tuple(Answer({number: name}) for name in (_said(seen), *(each.tile for each in choices)))


def _is_answered(id: str, found: Found) -> bool:
    said = found.corrections
    return (id in _SETTLED_BY_ADDING and bool(said.add)) or (id == "stacked_kong" and said.melds is not None)


def _about_the_layout(doubt: SeenDoubt, reading: Reading, is_whole: bool) -> Doubt:
    names = {reading.numbers[index]: reading.tiles[index].tile for index in doubt.tiles}
    answers = []
    if doubt.id in _SETTLED_BY_CONFIRMING or (doubt.id == "missed_tile" and is_whole):
        answers.append(Answer({reading.numbers[index]: _said(reading.tiles[index]) for index in doubt.tiles}))
    if doubt.id == "red_or_plain":
        seen = reading.tiles[doubt.tiles[0]]
        answers += [Answer(dict.fromkeys(names, _said(each))) for each in (seen, replace(seen, red=not seen.red))]
    if doubt.id in _SETTLED_BY_ADDING:
        answers.append(Answer())
    if doubt.id == "stacked_kong":
        melds = reading.require_hand().melds
        as_pung = (Meld(meld.tiles[:3]) if {*map(str, meld.tiles)} == {*names.values()} else meld for meld in melds)
        answers.append(Answer(melds=tuple(as_pung)))
    return Doubt(doubt.id, doubt.text, tuple(names), answers=tuple(answers))


def _rescorer(found: Found, rules: RuleSet, verdict: Verdict | None) -> Callable[[int, str], Verdict | None]:
    """Scores the hand with one tile renamed. A photo full of doubts is not worth trying every way."""
    tried: dict[Hand, Verdict] = {}

    def rescore(number: int, name: str) -> Verdict | None:
        if verdict is None or found.as_seen is None or len(tried) >= _MOST_TRIALS:
            return None
        corrections = replace(found.corrections, fix={**found.corrections.fix, number: name})
        try:
            hand = find_hand(found.as_seen, rules, corrections).hand
            if hand not in tried:
                tried[hand] = score_hand(rules, hand, verdict.asked)
        except TilesightError:
            return None
        return tried[hand]

    return rescore


def _choices(seen: SeenTile, number: int, rescore: Callable[[int, str], Verdict | None]) -> Iterator[Choice]:
    for name, confidence in seen.choices:
        if confidence >= WORTH_ASKING:
            yield Choice(number, name, confidence, rescore(number, name))


def _about(id: str, seen: SeenTile, number: int, choices: tuple[Choice, ...], verdict: Verdict | None) -> Doubt:
    changes = [each for each in choices if not (verdict and _scores_alike(each.verdict, verdict))]
    wins = [each.tile for each in choices if verdict and not verdict.win and each.verdict and each.verdict.win]
    is_open = not choices or 1 - seen.confidence - sum(each.confidence for each in choices) > _MOST_UNTRIED
    if wins:
        message = Text("Tile {number}: is it really {name}? As {wins} the hand would win.")
    elif not choices or (is_open and not changes):
        message = Text("Tile {number}: is it really {name}?")
    elif not (verdict and verdict.win):
        message = Text("Tile {number}: is it {names}?")
    elif changes:
        message = Text("Tile {number}: is it {names}? That would change the score.")
    else:
        message = Text("Tile {number}: is it {names}? The score is the same either way.")
    names = listed(map(name_of, [seen.tile, *(each.tile for each in choices)]), Text(" or ", context="in a question"))
    text = message.format(number=number, name=name_of(seen.tile), names=names, wins=listed(map(name_of, wins), OR))
    return Doubt(id, text, (number,), seen.tile, choices, bool(changes) or is_open, _answers(seen, number, choices))


def _scores_alike(other: Verdict | None, verdict: Verdict) -> bool:
    """Alike in every way of winning that is still open, not only in the one assumed."""

    def results(each: Verdict) -> set[tuple[object, ...]]:
        return {trial.result for trial in (each.trial, *(alternative.trial for alternative in each.alternatives))}

    return other is not None and results(other) == results(verdict)

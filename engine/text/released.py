"""Release 1.0 stored finished sentences, in English and Simplified Chinese. This finds the message behind each.

What a user typed is known by being the same in both, so it is never translated, whatever it says.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, product

from . import FIELD, PLAYER_FIELDS, Text
from .languages import CONTEXT_END, catalogue

_LONGEST, _MOST_TRIES = 1000, 300
# These fields touch another, so only knowing their words shows where they begin.
_WHOLE_MESSAGES = ("mark", "egg", "red", "rank", "suit")
_NEVER_WORDED = PLAYER_FIELDS | {"total"}

# The release's sentences that have fields, the vaguest last. Listed here, they stay in the catalogues if the code that
# made them changes. Those with no field are looked up in the catalogue, and belong here once nothing else has them.
_SENTENCES = (
    Text("Adjustment: {reason}"),
    Text("{winner} won {how}: {amount}{mark}"),
    Text("on {player}'s discard"),
    Text("on the same discard by {player}"),
    Text("{player} made a kong{of} from {feeder}'s discard"),
    Text("{player} added to a pung to make a kong{of}"),
    Text("{player} made a concealed kong{of}"),
    Text("{player} made an exposed kong{of}"),
    Text("{player} called a false win, and play goes on"),
    Text("{player} called a false win, and the hand is dealt again"),
    Text("The table gave the deal to {player}"),
    Text("{player} declared ready: {named}"),
    Text("{player} declared ready"),
    Text("{player} laid a {egg}{added}"),
    Text("{player} added {what} to an egg"),
    Text(" with {count} more"),
    Text("Everyone followed the dealer in lap {lap}{red}"),
    Text("The wall ran out: {states}"),
    Text("Assumed: none of the declared void suit is held by {names}."),
    Text("Assumed: {what}"),
    Text("The kong that {player} made before discarding is not in the log; add it to this hand to have it paid."),
    Text("{player} has a kong of {tile} (entry {id}), so this hand cannot hold one too; check both."),
    Text(
        "The log has a kong by {player} (entry {id}) that this hand does not show; check the hand, "
        "or correct that entry."
    ),
    Text("{player}'s concealed kong (entry {id}) is counted as an ordinary one; if it is {tiles}, correct its tile."),
    Text("The kong in entry {id} {change}, which is not allowed if {player} made it after declaring ready."),
    Text("changes the wait from {was} to {now}"),
    Text("{payer} pays all three shares: {sum}."),
    Text("Changchun pays nothing extra for this: {facts}."),
    Text("Not named when declaring ready, so not counted: {patterns}."),
    Text("The treasure, {tile}, stands for {meant}."),
    Text("{faan} faan, capped at {cap}."),
    Text("Paid at the cap of {cap} fan."),
    Text("Capped at {cap} points."),
    Text("No share is more than the cap of {cap}."),
    Text("Even if {tile} was the treasure, only a drawn copy is wild, not a discarded one."),
    Text("The joker stands for {tiles}.", plural="The jokers stand for {tiles}."),
    Text("Class {rank}"),
    Text(" of {name}"),
    Text("{what}: {tile}"),
    Text("{first}, {rest}"),
    Text("{first} and {rest}"),
    Text("{first} or {rest}"),
    Text("{player} was {state}"),
    Text("{total} {unit}"),
    Text("{rank} {suit}"),
    Text("credit", plural="credits"),
    Text("point", plural="points"),
)
_REWORDED = (
    Text("All three losers had opened."),
    Text("Assumed: all three losers had opened."),
    Text("No hands were given, so there was no refund, pig check or ready check; correct this entry to add them."),
)


@cache
def _plain_messages() -> dict[tuple[str, str], Text]:
    """Of two that read the same, the one with no context."""
    keys = sorted((key.rpartition(CONTEXT_END), forms) for key, forms in catalogue("zh").messages.items())
    return {(english, forms[0]): Text(english, context=context) for (context, _, english), forms in reversed(keys)}


@cache
def _plain_words() -> set[str]:
    return {"", *(words for both in _plain_messages() for words in both)}


@cache
def _shapes() -> list[tuple[Text, list[str], list[str]]]:
    """Each sentence, with its English and its Chinese cut at the fields."""
    return [
        (text, FIELD.split(english), FIELD.split(text.zh))
        for text in _SENTENCES
        for english in filter(None, (text.english, text.plural))
    ]


def _fillings(pieces: Sequence[str], sentence: str) -> Iterator[dict[str, str]]:
    """Each way to fill the fields so as to get this sentence. `pieces` are words and fields by turns."""
    words, *rest = pieces
    if not rest:
        yield from [{}] * (sentence == words)
    elif sentence.startswith(words) and all(each in sentence for each in rest[1::2]):
        field, following = rest[:2]
        for end in range(len(words), len(sentence) + 1):
            value = sentence[len(words) : end]
            if sentence.startswith(following, end) and (field not in _WHOLE_MESSAGES or value in _plain_words()):
                yield from ({field: value} | more for more in _fillings(rest[1:], sentence[end:]))


@lru_cache(maxsize=4096)
def message_behind(english: str, chinese: str) -> Text | None:
    if english == chinese or len(english + chinese) > _LONGEST:
        return None
    return _found(english, chinese, iter(range(_MOST_TRIES)))


def _found(english: str, chinese: str, tries: Iterator[int]) -> Text | None:
    if plain := _plain_messages().get((english, chinese)):
        return plain
    if next(tries, None) is None:
        return None
    for text, english_pieces, chinese_pieces in _shapes():
        ways = (islice(_fillings(*each), 40) for each in ((english_pieces, english), (chinese_pieces, chinese)))
        for in_english, in_chinese in product(*ways):
            if (fields := _fields(in_english, in_chinese, tries)) is not None:
                return text.format(**fields)
    return None


def _fields(english: dict[str, str], chinese: dict[str, str], tries: Iterator[int]) -> dict[str, object] | None:
    fields: dict[str, object] = {}
    for name, words in english.items():
        if words == chinese[name]:
            fields[name] = words
        elif name not in _NEVER_WORDED and (text := _found(words, chinese[name], tries)):
            fields[name] = text
        else:
            return None
    return fields

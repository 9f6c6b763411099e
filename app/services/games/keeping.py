"""Starting games, and looking at those that are kept."""

from collections.abc import Mapping, Sequence

from ...._game import exports
from ....engine.errors import TilesightError
from ....engine.referee.entries.entry import Entry
from ....engine.referee.entries.questions import Json
from ....engine.referee.entries.values import PLAYERS_NAME, Player, clean_name
from ....engine.referee.judging.tables import policies_of, table_for
from ....engine.referee.ledger import reports
from ....engine.referee.ledger.scorebook import Scorebook
from ....engine.referee.procedure import dice, rulings
from ....engine.scoring.describe import describe
from ....engine.scoring.games import game_names
from ....engine.scoring.ruleset import RuleSet
from ...storage.games import GameStore as GameStore


def roll_for_dealer(players: Sequence[str], rules: RuleSet | None = None) -> Json:
    """`seat` is the dealer's place among the players as given, from 0."""
    names = [clean_name(name, PLAYERS_NAME) for name in players]
    rolled = dice.roll_for_dealer(names, table_for(rules).dice if rules else None)
    return rolled | {"seat": names.index(rolled["dealer"])}


def set_up(
    rules: RuleSet,
    players: str | Sequence[str],
    points: object | Mapping[str, object],
    own: Mapping[str, object] | None = None,
    by_dice: bool = False,
    stake: object = None,
) -> tuple[Scorebook, Json | None]:
    """A new game and any roll for its first dealer, among those who have a seat.

    `points` are everyone's starting points, or each player's. Some may start with their `own` instead.
    """
    deal = Scorebook(rules, players).deal_passed_to(1)
    roll = dice.roll_for_dealer(deal.players, table_for(rules).dice) if by_dice else None
    each, own = (0, points) if isinstance(points, Mapping) else (points, own or {})
    given = dict.fromkeys(deal.present, each) | {Player(deal.present).parse(name): own[name] for name in own}
    return Scorebook(rules, [*(roll["players"] if roll else deal.players), *deal.waiting], given, stake=stake), roll


def keep(store: GameStore, name: str, book: Scorebook, may_be_retry: bool = False) -> Json:
    """Store a game, and give its name and state. Where it `may_be_retry`, the very same game is no clash of names."""
    state = reports.state(book)
    try:
        return {"name": store.create(name, book), **state}
    except TilesightError as error:
        if error.id != "game_exists" or not may_be_retry:
            raise
        with store.reading(name) as kept:
            if exports.to_json(kept) | {"started": book.started} != exports.to_json(book):
                raise
    return {"name": store.find(name).name, **state}


def scoreboard(store: GameStore, name: str) -> Json:
    with store.reading(name) as book:
        latest = next(iter(reports.history(book, last=1)), None)
        return reports.state(book) | {"revision": book.revision, "latest": latest}


def show(store: GameStore, name: str, last: int | None, with_changes: bool) -> tuple[Json, int]:
    """The state and the history, and how many changes were undos or edits."""
    with store.reading(name) as book:
        report = {"name": name, **reports.state(book), "history": reports.history(book, last)}
        edits = sum(change.action != "record" for change in book.changes)
        return report | ({"changes": reports.amendments(book)} if with_changes else {}), edits


def history(store: GameStore, name: str, last: int | None) -> Json:
    with store.reading(name) as book:
        first = len(book.hands) - last + 1 if last else 1
        amendments = [each for each in reports.amendments(book) if each["hand"] >= first]
        hands = reports.history(book, last)
        return {"hands": hands, "amendments": amendments, "more": first > 1, "revision": book.revision}


def chart(store: GameStore, name: str) -> Json:
    with store.reading(name) as book:
        lines = reports.chart(book)
        # A hand in play is drawn only once it has moved some points.
        is_idle = book.number == len(book.hands) and all(totals[-1] == totals[-2] for totals in lines.values())
    return {"lines": [{"player": name, "totals": totals[:-1] if is_idle else totals} for name, totals in lines.items()]}


def forms(store: GameStore, name: str) -> Json:
    with store.reading(name) as book:
        play = book.play
    offered = {"kinds": reports.entry_kinds(play), "claims": rulings.claims_in(play), "rolls": dice.rolls_in(play)}
    return {"rules": describe(play.rules), **offered}


def own_entries() -> list[type[Entry]]:
    """The kinds of entry that any game adds or replaces. This imports every game."""
    return [kind for game in game_names() for kind in policies_of(game).entries]

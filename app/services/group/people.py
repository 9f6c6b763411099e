"""The people who have played: remembering them, merging two spellings, and the table of last time."""

from collections import defaultdict

from ...._rules import find_named_rules, rule_names
from ....engine.referee.entries.questions import Json, refusal
from ....engine.referee.entries.values import name_key
from ....engine.referee.judging.records import as_number
from ....engine.referee.ledger.stored import dump_points
from ....engine.referee.standings.people import People
from ....engine.referee.standings.summary import Evening
from ....engine.scoring.games import changes
from ....engine.scoring.ruleset import RuleSet
from ....engine.text import Text
from ...storage import group
from ...storage.games import GameStore
from ...storage.group import Person


def remembered(store: GameStore) -> list[Json]:
    """Everyone who has played, the latest first, with the other `spellings` that count as theirs."""
    evenings = sorted(store.evenings(), key=lambda evening: evening.started, reverse=True)
    with store.database.transaction() as connection:
        known = group.people(connection)
    people, played = People(evenings, group.spellings(known)), defaultdict[str, list[Evening]](list)
    for evening in evenings:
        for name in dict.fromkeys(people.person(line.name) for line in evening.summary.lines):
            played[name].append(evening)
    forgotten = {name_key(person.name) for person in known if person.forgotten}
    return [
        {
            "name": name,
            "games": len(games),
            "last_played": games[0].day.isoformat(),
            "spellings": [
                each.name for each in known if each.name != name == people.person(each.name) and each.same_as
            ],
            "forgotten": name_key(name) in forgotten,
        }
        for name, games in played.items()
    ]


def merge(store: GameStore, spelling: str, name: str | None) -> None:
    """Count a spelling as `name` across all games, or with None as a person of its own again. No game changes."""
    evenings = store.evenings()
    with store.database.transaction(write=True) as connection:
        people = People(evenings, group.spellings(group.people(connection)))
        spelling = people.spelling(spelling)
        if name is not None:
            people.check_could_be_one(spelling, name := people.spelling(name))
        group.put_person(connection, Person(spelling, name))


def set_forgotten(store: GameStore, name: str, forgotten: bool) -> None:
    """Whether someone is no longer offered for a new game. Their games and standings stay."""
    evenings = store.evenings()
    with store.database.transaction(write=True) as connection:
        people = People(evenings, group.spellings(group.people(connection)))
        group.put_person(connection, Person(people.person(people.spelling(name)), None, forgotten))


def last_time(store: GameStore) -> Json:
    """How to start a game like the one last played, with whoever was there at its end.

    Saved house rules are taken as they are today. Where the rules would then not be the same, a `note` says so.
    """
    if not (games := store.games()):
        raise refusal("unknown_game", Text("No game has been played yet; start one with its rules and players."))
    with store.database.transaction() as connection:
        people = People([], group.spellings(group.people(connection)))
    with store.reading(games[0]["name"]) as book:
        players, points, rules = games[0]["players"], dump_points(book.starting_points), book.rules
        usual = book.table.ending.starting_points(len(book.deal_passed_to(1).players))
        stake = None if book.stake is None else as_number(book.stake)
    names = dict(zip(players, map(people.person, players), strict=True))
    alike = {0} if set(points.values()) == {usual} else set(points.values())  # the usual depends on how many play
    own = {name: points[player] for player, name in names.items() if player in points}
    return {
        "game": games[0]["name"],
        **_rules_like(rules),
        "players": list(names.values()),
        "stake": stake,
        "starting_points": alike.pop() if len(alike) == 1 else own,
    }


def _rules_like(played: RuleSet) -> Json:
    is_saved = played.label != played.id and played.label in rule_names()
    name, options = (played.label, {}) if is_saved else (played.id, dict(changes(played).options))
    if changes(find_named_rules(name, options)) == changes(played):
        return {"rules": name, "options": options}
    text = Text("Last time's house rules are not saved here just as they were played, so check the options.")
    return {"rules": name, "options": options, **text.to_json("note")}

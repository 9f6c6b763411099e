"""A game as JSON data for a screen. Nothing here shows a tile that is still secret."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...options.settings import Setting
from ...options.values import tidy
from ...scoring.describe import describe_setting, summarise
from ...text import Text
from ...tiles.tile import WINDS
from ..entries.entry import Entry, Field, Forms
from ..entries.moves import Kong, WholeHand
from ..entries.questions import Json
from ..entries.terms import Rename, Stake, Terms
from ..entries.values import ByPlayer, Player
from ..judging.play import Play
from ..judging.records import HandLog, Party, Points, Record, as_number, net
from .scorebook import Change, Scorebook
from .settling import as_money, fewest_transfers, in_cents
from .stored import dump_points, dump_record
from .takeovers import takeover

DID = {
    "record": Text("Recorded"),
    "insert": Text("Added afterwards"),
    "correct": Text("Corrected"),
    "delete": Text("Deleted"),
    "undo": Text("Undone"),
    "rename": Text("Renamed"),
    "stake": Text("Stake set"),
}


def state(book: Scorebook) -> Json:
    """The scoreboard, and the hand in play. `players` are those who have a seat now."""
    play, rounds, totals = book.play, book.table.ending.rounds(), dump_points(book.totals)
    scoreboard = book.table.scoreboard
    debts = fewest_transfers(book.winnings)
    settle_up = [{"from": payer, "to": payee, "points": as_number(points)} for payer, payee, points in debts]
    return {
        "rules": summarise(book.rules) | {"options": book.rules.chosen_options()},
        "players": list(play.deal.listed),
        "waiting": list(play.deal.waiting),
        "seats_may_change": not book.table.ending.for_places,
        "everyone": list(book.totals),
        "starting_points": dump_points(book.starting_points),
        "totals": totals,
        "pot": as_number(book.pot),
        "dealer": play.dealer,
        "east": scoreboard.east(play),
        "repeats": play.deal.repeats if book.table.dealing.counts_repeats else None,
        "hand": book.number,
        "hands_played": book.hands_played,
        "round": play.deal.round + 1 if rounds else None,
        "rounds": rounds,
        "round_wind": str(WINDS[play.deal.round % len(WINDS)]) if rounds else None,
        "target": book.rules.option.get("target"),
        "seats": play.seats,
        "active": play.active,
        "winners": play.winners,
        "in_play": _records(book, book.number, [move.record for move in play.moves]),
        **_over(book),
        **_standings(book),
        "counters": [counter.to_json() for counter in scoreboard.counters(play)],
        "marks": {name: mark.to_json() for name in play.seats if (mark := scoreboard.mark(play, name))},
        "settle_up": settle_up if book.table.side_payments.losers_pay() else None,
        **_left_out(book),
        **_money(book),
        "can_undo": book.last_step is not None,
    }


def _standings(book: Scorebook) -> Json:
    """A game for places has the gap to the player above in each row, and at its end the results that decide them."""
    outcome, for_places = book.outcome, book.table.ending.for_places
    totals = outcome.final if outcome else book.totals
    seated = {name: totals[name] for name in book.hand(book.number).deal.players} if for_places else totals
    by = outcome.results if outcome else seated
    rows: list[Json] = []
    for player in sorted(by, key=lambda name: -by[name]):
        place, total = 1 + sum(other > by[player] for other in by.values()), as_number(totals[player])
        gap = {"behind": tidy(rows[-1]["total"] - total) if rows else None} if for_places else {}
        rows.append({"place": place, "player": player, "total": total, **gap})
    return {"standings": rows, "results": dump_points(outcome.results) if outcome else None}


def _left_out(book: Scorebook) -> Json:
    """Why settling up is not what the totals say, where it is not."""
    if not book.table.side_payments.losers_pay() or book.winnings == book.totals:
        return {}
    if (outcome := book.outcome) and outcome.winnings:
        return Text("Settling up goes by the results, with the bonuses for places.").to_json("settle_up_note")
    if all(book.table.kinds[record.kind].settled for hand in book.hands for record in hand.records):
        return Text("Settling up leaves out starting points.").to_json("settle_up_note")
    return Text("Settling up leaves out starting points, and penalties that nobody collects.").to_json("settle_up_note")


def _money(book: Scorebook) -> Json:
    if book.stake is None:
        return {"stake": None, "money": None}
    money = {name: as_money(cents) for name, cents in in_cents(book.winnings, book.stake).items()}
    stake = as_number(book.stake)
    return {"stake": stake, **_in_words(Stake(stake=stake)).to_json("stake_text"), "money": money}


def _over(book: Scorebook) -> Json:
    return {"over": True, **why.to_json("over_because")} if (why := book.over) else {"over": False}


def _payments(book: Scorebook, gains: Mapping[Party, Points]) -> dict[str, float]:
    """A change that was made before a player was renamed still pays the old name."""
    return dict.fromkeys(book.totals, 0) | {name: as_number(gains[name]) for name in gains if isinstance(name, str)}


def history(book: Scorebook, last: int | None = None) -> list[Json]:
    """Each hand with its entries, and the totals after it."""
    hands, totals = [], book.totals
    for number in range(len(book.hands), 0 if last is None else max(len(book.hands) - last, 0), -1):
        hand = book.hand(number)
        gains = net(hand.records)
        if hand.records:
            heading = {"number": number, "dealer": hand.deal.dealer, "round": hand.deal.round + 1, "ended": hand.ended}
            points = {"payments": _payments(book, gains), "totals": dump_points(totals)}
            entries = _records(book, number, hand.records)
            hands.append(heading | {"players": list(hand.deal.listed), "entries": entries} | points)
        totals = {name: total - gains.get(name, 0) for name, total in totals.items()}
    return hands[::-1]


def chart(book: Scorebook) -> dict[str, list[float]]:
    """Each player's total at the start and after each hand."""
    lines = {name: [book.starting_points.get(name, 0)] for name in book.totals}
    for gains in (net(hand.records) for hand in book.hands):
        for name, line in lines.items():
            line.append(line[-1] + gains.get(name, 0))
    return {name: list(map(as_number, line)) for name, line in lines.items()}


def amendments(book: Scorebook) -> list[Json]:
    """The record of every undo, correction, deletion, late addition and change of terms, in the names of its time."""
    return [
        {"revision": revision, "at": change.at, **difference(book, change, before)}
        for revision, (change, before) in enumerate(zip(book.changes, book.replaced, strict=True), 1)
        if change.action != "record"
    ]


def only_in(hand: HandLog, other: HandLog) -> list[Record]:
    return [record for record in hand.records if record not in other.records]


def difference(book: Scorebook, change: Change, before: HandLog) -> Json:
    """What a change took out of its hand and put in. A record that was judged anew is in both lists."""
    return {
        "action": change.action,
        **DID[change.action].to_json("action_name"),
        "hand": change.number,
        "removed": _records(book, change.number, only_in(before, change.hand)),
        "added": _records(book, change.number, only_in(change.hand, before)),
        "payments": _payments(book, net(change.hand.records, less=before.records)),
        **(_in_words(change.terms).to_json("terms") if change.terms else {}),
    }


def _in_words(terms: Terms) -> Text:
    if isinstance(terms, Rename):
        return Text("{player} is now called {newcomer}").format(player=terms.player, newcomer=terms.name)
    return Text("One point is worth {stake}").format(stake=f"{terms.stake:f}".rstrip("0").rstrip("."))


def effects(book: Scorebook, change: Change) -> Json:
    """What a change would do. Ask before applying it."""
    after = book.after(change)
    return past_effects(after, after.revision) | {"notes": [note.to_json() for note in _knock_on(book, after, change)]}


def past_effects(book: Scorebook, revision: int) -> Json:
    """What an applied change did, beside the game as it is now."""
    change, play = book.changes[revision - 1], book.play
    return {
        **difference(book, change, book.replaced[revision - 1]),
        "hand_ended": change.hand.ended,
        "totals": dump_points(book.totals),
        "dealer": play.dealer,
        "players": list(play.deal.listed),
        "active": play.active,
        **_over(book),
        "notes": [],
        "offers": [],
        "asks": [],
    }


def _knock_on(book: Scorebook, after: Scorebook, change: Change) -> list[Text]:
    if change.terms:
        return []
    notes = []
    number, was = change.number, after.replaced[-1]
    if number < after.number and not change.hand.ended and change.hand.records:
        notes.append(Text("Hand {number} is left with no ending.").format(number=number))
    if number < len(after.hands) and change.hand.next_deal not in (None, was.next_deal):
        dealt, due = after.hand(number + 1).deal.dealer, after.deal_passed_to(number + 1).dealer
        if dealt != due:
            note = Text(
                "The deal would now have gone to {due}, but {dealt} really dealt hand {next}, so later hands stay as"
                " they were played."
            )
            notes.append(note.format(due=due, dealt=dealt, next=number + 1))
        elif not after.deal_before_entries(number + 1).has_the_people_of(after.deal_passed_to(number + 1)):
            note = Text("Other people would now have played hand {next}, but it keeps those who really did.")
            notes.append(note.format(next=number + 1))
    if change.action not in ("record", "undo") and after.play.dealer != book.play.dealer:
        notes.append(Text("{new} deals now, not {old}.").format(new=after.play.dealer, old=book.play.dealer))
    for record in (record for hand in after.hands[number:] for record in hand.records):
        if (names := takeover(record)) and record not in book.latest(book.find(record.id)[0]):
            note = Text("{newcomer} took over {player}'s points later, so this change to them is {newcomer}'s.")
            notes.append(note.format(player=names[0], newcomer=names[1]))
    if book.over and not after.over:
        notes.append(Text("The game is no longer over."))
    return notes


def as_shown(book: Scorebook, number: int, record: Record) -> Record:
    """A record of hand `number` without any secret that must be kept."""
    if record.masked and number >= book.number:
        secrets = book.table.kinds[record.kind].secrets()
        said = {id: value for id, value in record.said.items() if id not in secrets}
        return replace(record, said=said, text=record.masked, masked=None)
    return replace(record, masked=None) if record.masked else record


def _records(book: Scorebook, number: int, records: Sequence[Record]) -> list[Json]:
    return [
        {
            **dump_record(as_shown(book, number, record)),
            "kind": record.kind,
            "hidden": record.masked is not None and number >= book.number,
            "payments": _payments(book, net([record])),
        }
        for record in records
    ]


def entry_kinds(play: Play) -> list[Json]:
    """What this game can record, and the fields of each: enough to build its forms."""
    forms = play.forms
    kinds: list[type[Entry]] = [*forms.kinds.values(), WholeHand]
    return [
        {
            "id": kind.kind,
            **kind.title.to_json("name"),
            "in_play": kind.in_play,
            "one_tap": kind.one_tap,
            "minor": kind.minor or (kind.kind == Kong.kind and not play.table.side_payments.kongs_pay),
            "fields": [_field(forms, kind.adapted(field, forms)) for field in forms.fields(kind).values()],
        }
        for kind in kinds
        if kind.listed
    ]


def _field(forms: Forms, field: Field) -> Json:
    kind = field.kind_in(forms)
    described = describe_setting(Setting(field.id, field.name, field.description, kind, None))
    if isinstance(kind, Player | ByPlayer):
        described["also_unseated"] = len(kind.names) > len(forms.players)
    return described | {"required": field.required, "secret": field.secret, "advanced": field.advanced}

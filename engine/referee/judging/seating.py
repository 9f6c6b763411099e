"""Judges who sits where. Taking turns, which needs no entry, is in `Deal.after`."""

from ...scoring.ruleset import RuleSet
from ...text import Term, Text, listed
from ..entries.questions import refusal
from ..entries.seating import Join, Leave, Reseat, Substitute
from ..entries.values import name_in_use, name_key
from .play import Judgement, Judges, Play, Table
from .records import Deal

MOST_PLAYERS = 12
"""At one table at a time, with those who wait."""
_SEATS = 4


def seats_for(rules: RuleSet, players: int) -> int:
    """How many of so many play at once. They take turns only where a game has the usual four seats."""
    if players > MOST_PLAYERS and max(rules.players) == _SEATS:
        raise refusal(
            "player_count", Text("At most {most} take turns at one table; start a second game."), most=MOST_PLAYERS
        )
    seats = min(players, _SEATS) if max(rules.players) == _SEATS else players
    rules.check_players(seats)
    return seats


def most_at_a_table(table: Table) -> int:
    """With those who wait for a turn."""
    seats = max(table.rules.players)
    return MOST_PLAYERS if seats == _SEATS and not table.ending.for_places else seats


def check_seats_may_change(table: Table) -> None:
    if table.ending.for_places:
        raise refusal(
            "seats_are_fixed",
            Text(
                "In {game} the same seats play for places to the end. A newcomer may take over a seat with its points,"
                " or you can start another game."
            ),
            game=table.rules.name,
        )


def _between_hands(play: Play, *players: str) -> Deal:
    if play.moves:
        raise refusal("hand_in_play", Text("Players change between hands; record this hand's win or its draw first."))
    for player in players:
        if player in play.deal.left:
            raise refusal(
                "has_left",
                Text("{player} has left this game; name someone who is at the table, or let them join again."),
                player=player,
            )
    return play.deal


def _as_known(deal: Deal, newcomer: str, barred: tuple[str, ...]) -> str:
    """Someone who comes back has the name, and so the points, that they left with."""
    name = next((name for name in deal.everyone if name_key(name) == name_key(newcomer)), newcomer)
    if name in barred:
        raise name_in_use(name)
    return name


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)


def _substitute(play: Play, entry: Substitute) -> Judgement:
    """The seat goes on as it was, with its deal. To give it to someone who waits is only to take turns."""
    deal, leaver = _between_hands(play, entry.player), entry.player
    if not entry.take_over:
        check_seats_may_change(play.table)
    newcomer = _as_known(deal, entry.newcomer, deal.players if leaver in deal.players else deal.present)
    if newcomer in deal.waiting:
        deal = deal.taking_turns(leaver, newcomer)
    else:
        deal = deal._replace(left=_without(deal.left, newcomer)).renamed(leaver, newcomer)
        deal = deal._replace(left=(*deal.left, leaver))
    text = (
        Text("{newcomer} took {player}'s seat and points")
        if entry.take_over
        else Text("{newcomer} took {player}'s seat")
    )
    completed = Substitute(player=leaver, newcomer=newcomer, take_over=entry.take_over)
    return Judgement(text.format(newcomer=newcomer, player=leaver), entry=completed, deal=deal)


def _reseat(play: Play, entry: Reseat) -> Judgement:
    """The first named takes the dealer's place in the round, so that it has as many deals to go as before."""
    deal = _between_hands(play, *entry.players)
    seats, place = len(deal.players), deal.players.index(deal.dealer)
    if len(entry.players) < seats:
        raise refusal(
            "player_count",
            Text("There are {count} seats; name a player for each, such as {names}."),
            count=seats,
            names=",".join(play.seats),
        )
    seated = entry.players[:seats]
    waiting = (*entry.players[seats:], *(name for name in (*deal.waiting, *deal.players) if name not in entry.players))
    deal = deal._replace(
        players=seated[-place:] + seated[:-place],
        dealer=seated[0],
        repeats=deal.repeats if seated[0] == deal.dealer else 0,
        waiting=waiting,
        listed_from=place,
    )
    names = listed(Term("player", name) for name in seated)
    return Judgement(Text("The table changed seats: {names}").format(names=names), deal=deal)


def _join(play: Play, entry: Join) -> Judgement:
    check_seats_may_change(play.table)
    deal = _between_hands(play)
    newcomer = _as_known(deal, entry.newcomer, deal.present)
    deal = deal._replace(left=_without(deal.left, newcomer))
    if seats_for(play.rules, len(deal.present) + 1) > len(deal.players):
        deal, text = deal._replace(players=(*deal.players, newcomer)), Text("{newcomer} joined the table")
    else:
        deal, text = deal._replace(waiting=(*deal.waiting, newcomer)), Text("{newcomer} joined, and waits for a seat")
    return Judgement(text.format(newcomer=newcomer), entry=Join(newcomer=newcomer), deal=deal)


def _leave(play: Play, entry: Leave) -> Judgement:
    check_seats_may_change(play.table)
    deal, leaver = _between_hands(play, entry.player), entry.player
    text = Text("{player} left the table").format(player=leaver)
    if leaver in deal.players and deal.waiting:
        text = Text("{player} left, and {newcomer} took the seat").format(player=leaver, newcomer=deal.waiting[0])
        deal = deal.taking_turns(leaver, deal.waiting[0])
    elif leaver in deal.players:
        deal = _with_empty_seat(play, leaver)
    return Judgement(text, deal=deal._replace(waiting=_without(deal.waiting, leaver), left=(*deal.left, leaver)))


def _with_empty_seat(play: Play, leaver: str) -> Deal:
    deal = play.deal
    if len(deal.players) - 1 not in play.rules.players:
        raise refusal(
            "player_count",
            Text("{game} cannot go on with only {count}; give the seat to someone else, or end the game."),
            game=play.rules.name,
            count=len(deal.players) - 1,
        )
    if leaver == deal.dealer:
        ends_round = play.forms.has_rounds and leaver == deal.players[-1]
        deal = deal._replace(dealer=play.seats[1], round=deal.round + ends_round, repeats=0)
    players = _without(deal.players, leaver)
    return deal._replace(players=players, listed_from=players.index(_without(deal.listed, leaver)[0]))


SEATING: Judges = {Substitute: _substitute, Reseat: _reseat, Join: _join, Leave: _leave}

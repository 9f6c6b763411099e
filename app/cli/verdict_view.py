"""A verdict as players see it."""

from collections.abc import Mapping, Sequence

from ...engine.options.values import as_flag, tidy
from ...engine.scoring.assumptions import Assumption, source_name
from ...engine.scoring.patterns import Award, Reason
from ...engine.scoring.ruleset import RuleSet
from ...engine.scoring.situation import Situation
from ...engine.scoring.trials import Trial
from ...engine.scoring.verdict import Verdict
from ...engine.text import Text, joined, listed
from ...engine.tiles.seats import parse_seat, seat_name
from .assumed_view import show_assumed
from .hand_view import show_doubts, show_hand, show_notice, show_red_fives, spaced
from .output import Output, Styled
from .waits_view import show_outlook

_MOST_ALTERNATIVES = 5


def show_verdict(out: Output, verdict: Verdict, title: str | None = None, flags: bool = True) -> None:
    """Everything that `score` prints for one hand. Without `flags`, it offers none that correct a photo."""
    if verdict.win:
        show_hand(out, verdict.scored_hand, title, verdict.trial.score.split, verdict.rules.deck)
    else:
        show_hand(out, verdict.hand, title, deck=verdict.rules.deck)
    show_red_fives(out, getattr(verdict, "reading", None))
    out.say()
    (_show_win if verdict.win else _show_no_win)(out, verdict)
    show_doubts(out, getattr(verdict, "doubts", ()), flags)
    show_notice(out, verdict.notice)


def show_patterns(out: Output, verdict: Verdict, names: Sequence[str] | None = None) -> None:
    """Each pattern with its value. `names` are the players in seat order, where they are known."""
    rows = [_pattern_row(award, verdict.situation, names) for award in verdict.patterns]
    out.table(rows, right=[1], indent=4)
    if (breakdown := verdict.breakdown) and breakdown.lines:
        out.say(Styled(Text("{name}: {value}").format(name=breakdown.name, value=breakdown.total), "bold"), indent=4)
        out.table(breakdown.lines, right=[1], indent=4)
    for note in verdict.notes:
        out.say(note, indent=4)


def _heading(verdict: Verdict, words: Text, style: str) -> list[object]:
    unsure = [] if verdict.sure else [Styled(Text(" (if the tiles are right)"), "bold yellow")]
    game = verdict.rules.name if verdict.rules.label == verdict.rules.id else verdict.rules.label
    return [Styled(words, f"bold {style}"), unsure, Styled(["   ", game], "dim")]


def _show_win(out: Output, verdict: Verdict) -> None:
    situation = verdict.situation
    heading = Text("Win: {amount} for {winner}, {how}").format(
        amount=verdict.rules.worth(verdict.trial.score, situation),
        winner=seat_name(situation.winner, situation.players),
        how=source_name(situation),
    )
    out.say(_heading(verdict, heading, "green"), indent=2)
    show_patterns(out, verdict)
    out.say()
    out.say(Styled(_payments(out, verdict.payments, situation), "bold"), indent=2)
    if any(verdict.side_payments.values()):
        eggs = verdict.rules.deck.eggs
        label = Text("For eggs, besides: ") if eggs else Text("For kongs, besides: ")
        out.say(label, _payments(out, verdict.side_payments, situation), indent=2)
    _show_assumptions(out, verdict)


def _show_no_win(out: Output, verdict: Verdict) -> None:
    unfinished = [reason.id for reason in verdict.reasons] == ["unfinished"]
    waits = verdict.waits
    heading = Text("No win yet") if unfinished else Text("No win")
    if unfinished and waits and not waits.away:
        heading = Text("No win yet: one tile short")
    out.say(_heading(verdict, heading, "yellow" if unfinished else "red"), indent=2)
    for reason in () if unfinished else verdict.reasons:
        out.say(reason.text, Styled(_remedy(reason), "cyan"), indent=4)
    # How far such a hand is from another shape is beside the point.
    is_other_game = any(each.id == "tile_not_in_game" or "options" in (each.remedy or ()) for each in verdict.reasons)
    of_waits: Sequence[Assumption] = ()
    if waits and not waits.complete and not is_other_game:
        left_out = verdict.hand.winning if len(waits.hand.tiles) < len(verdict.hand.tiles) else None
        # Waits that fail only for the reasons above would just repeat them.
        if not left_out or waits.away or any(wait.win for wait in waits.waits):
            out.say()
            if left_out:
                out.say(Text("Without the {tile}:").format(tile=left_out), indent=2)
            show_outlook(out, waits, most_discards=3)
            of_waits = waits.assumed
    _show_assumptions(out, verdict, of_waits)


def _show_assumptions(out: Output, verdict: Verdict, of_waits: Sequence[Assumption] = ()) -> None:
    show_assumed(out, [*{each.id: each for each in (*of_waits, *verdict.assumed)}.values()])
    others: list[tuple[object, Trial]] = [(each.label, each.trial) for each in verdict.alternatives]
    if others:
        out.say(Styled(Text("Otherwise:"), "bold"), indent=2)
        out.table(
            ([label, *_outcome(out, verdict.rules, trial)] for label, trial in others[:_MOST_ALTERNATIVES]), indent=4
        )
    if (more := len(others) - _MOST_ALTERNATIVES) > 0:
        out.say(Text("and {more} more, which --json lists").format(more=more), indent=4)


def _remedy(reason: Reason) -> list[object]:
    remedy = reason.remedy or {}
    flags = [as_flag("--fact", *each) for each in remedy.get("facts", {}).items()]
    flags += [as_flag("--option", *each) for each in remedy.get("options", {}).items()]
    return ["  ", Text("if so: "), spaced(flags)] if flags else []


def _outcome(out: Output, rules: RuleSet, trial: Trial) -> list[object]:
    if not trial.win:
        return [Text("no win"), trial.score.reasons[0].text]
    return [rules.worth(trial.score, trial.situation), _payments(out, trial.payments, trial.situation)]


def _pattern_row(award: Award, situation: Situation, names: Sequence[str] | None) -> list[object]:
    value = f"x{tidy(award.value)}" if award.op == "multiply" else tidy(award.value)
    times = Text(" ({times} times)").format(times=award.times) if award.times > 1 else ""
    payers = listed(names[seat] if names else seat_name(seat, situation.players) for seat in award.seats)
    share = Text("on the share of {payers}").format(payers=payers) if award.seats else ""
    if not (award.seats or award.pattern.in_total):
        share = Text("on every share")
    return [[award.name, times], value, Styled(share, "dim")]


def _payments(out: Output, payments: Mapping[str, float], situation: Situation) -> list[object]:
    """Who pays whom, in one sentence."""
    players = situation.players
    by_amount: dict[float, list[Text]] = {}
    for code, points in payments.items():
        if points:
            by_amount.setdefault(points, []).append(seat_name(parse_seat(code, players), players))
    clauses = []
    for points, seats in sorted(by_amount.items()):
        if points < 0:
            wording = Text("{seats} pay {n} each") if seats[1:] else Text("{seats} pays {n}")
        else:
            wording = Text("{seats} get {n} each") if seats[1:] else Text("{seats} gets {n}")
        clauses.append(wording.format(seats=listed(seats), n=abs(points)))
    if not clauses:
        return [Text("Nobody pays.")]
    sentence = out.words(joined(clauses, Text("; ")))
    return [sentence[0].upper() + sentence[1:], Text(".")]

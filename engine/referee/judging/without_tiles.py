"""A win that is entered by its patterns or its total. No tiles prove it, so what is said must at least be possible."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...options.values import tidy
from ...scoring.demands import Demand, clashing
from ...scoring.patterns import Score
from ...scoring.ruleset import RuleSet
from ...scoring.situation import Situation
from ...scoring.trials import check_facts
from ...text import OR, Joined, Text, listed
from ..entries.moves import Win
from ..entries.questions import OverrulableError, refusal
from ..entries.values import FactValues
from .play import Play

_TOO_LITTLE = Text("That is below this game's minimum for a win.")


def facts_of(rules: RuleSet, win: Win) -> FactValues:
    """Those given, and the rare ones that go without saying once their pattern is picked, such as a kong bloom."""
    picked = [rules.pattern_by_id[id] for id in win.patterns if id in rules.pattern_by_id]
    implied = {id: value for each in picked for id, value in each.given.get("facts", {}).items()}
    return {**{id: value for id, value in implied.items() if rules.fact_by_id[id].rare}, **win.facts}


def score_by_word(play: Play, win: Win, situation: Situation) -> Score:
    if win.total is not None and win.patterns:
        raise refusal("contradiction", Text("Give the patterns or their total, not both."))
    rules, policy = play.rules, play.table.without_tiles
    check_facts(rules, None, situation)
    picked = {id: 1 for id, value in situation.facts.items() if value is True and id in rules.pattern_by_id}
    picked |= Counter(win.patterns)
    if win.total is not None:
        score = Score((), win.total, tidy(rules.points(win.total, situation)))
    else:
        counts = policy.counted(picked, situation)
        score = rules.score_of([rules.award(id, times) for id, times in counts.items()], situation)
    if not win.overrule:
        if win.total is not None:
            why = _against_total(play, win.total, situation)
        else:
            why = _against_patterns(play, win.patterns, situation) or _against_together(play, picked, situation)
        if why:
            raise _refused("contradiction", why)
        if why := next((reason.text for reason in score.reasons), None) or policy.against(score, situation):
            raise _refused("no_win", why)
        if not policy.is_enough(score):
            raise _refused("no_win", _TOO_LITTLE)
    return score._replace(reasons=())


def _refused(id: str, why: Text) -> OverrulableError:
    return OverrulableError(id, Text("{why} Nothing was recorded; the table may overrule this.").format(why=why))


def _against_total(play: Play, total: float, situation: Situation) -> Text | None:
    rules = play.rules
    if (possible := play.table.without_tiles.possible_totals(situation)) is not None:
        message = Text(
            "This win cannot have a total of {total}: before the doubles of each share, it may be {possible} ({unit})."
        )
        words = {"total": total, "possible": listed(sorted(possible), OR), "unit": rules.unit_name}
        return None if total in possible else message.format(**words)
    if total % 1 and not any(value % 1 for value in rules.values.values()):
        return Text("A total here is a whole number, not {total}.").format(total=total)
    if total > _most_total(play, situation):
        message = Text("No hand is worth {amount}; give the {unit}, not the points that were paid.")
        return message.format(amount=rules.amount(total), unit=rules.unit_name.format(count=2))
    return None


def _most_total(play: Play, situation: Situation) -> float:
    """The game's own greatest, and all that this table's values and bonuses could add to it."""
    rules, policy = play.rules, play.table.without_tiles
    demands = policy.demands({}, situation)
    raised = (
        max(rules.values[pattern.id] - pattern.value, 0) * demands.get(pattern.id, Demand()).most
        for pattern in rules.patterns
        if pattern.in_total
    )
    return policy.most_total + sum(raised) + sum(bonus.value for bonus in rules.bonuses.values())


def _against_patterns(play: Play, picked: Sequence[str], situation: Situation) -> Text | None:
    rules, policy = play.rules, play.table.without_tiles
    for pattern in map(rules.pattern_by_id.__getitem__, picked):
        if not rules.is_played(pattern):
            return Text("{pattern} is not played with this game's options.").format(pattern=pattern.name)
        if pattern.id in (policy.discard_patterns if situation.self_draw else policy.self_draw_patterns):
            how = Text("self-drawn") if situation.self_draw else Text("on a discard")
            return Text("{pattern} cannot go with a win that was {how}.").format(pattern=pattern.name, how=how)
    return None


def _against_together(play: Play, picked: Mapping[str, int], situation: Situation) -> Text | None:
    rules, policy = play.rules, play.table.without_tiles
    demands = {id: demand for id, demand in policy.demands(picked, situation).items() if id in picked}
    for id, demand in demands.items():
        if picked[id] > demand.most:
            text = Text("One hand cannot have {pattern} {times} times.")
            return text.format(pattern=rules.pattern_by_id[id].name, times=picked[id])
    groups = ([id for id in group if id in picked] for group in policy.exclusive_patterns)
    ids = next((group for group in groups if len(group) > 1), None)
    ids = ids or clashing({id: demand.times(picked[id]) for id, demand in demands.items()}, rules)
    names = (Joined(rules.pattern_by_id[id].name, f" ×{picked[id]}" * (picked[id] > 1)) for id in ids)
    return Text("One hand cannot be {names}.").format(names=listed(names)) if ids else None

"""A game's reports as players see them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ....engine.text import Joined, Text, joined, listed
from ....engine.text.stored import text_of
from ...services.group.standings import money_text
from ..hand_view import spaced
from ..output import Output, Styled, signed

Report = Mapping[str, Any]


def signed_money(money: float) -> Styled:
    return signed(money)._replace(words="+" * (money > 0) + money_text(money))


def _pattern(pattern: Report) -> list[object]:
    value = f" x{pattern['value']}" if pattern["op"] == "multiply" else f" +{pattern['value']}"
    return [text_of(pattern, "name"), value, [" (", listed(pattern["players"]), ")"] if pattern["players"] else ""]


def _details(entry: Report) -> list[object]:
    """A win's tiles and patterns."""
    result = entry["result"] or {}
    patterns = spaced(map(_pattern, result.get("patterns", ())), Text(", ", context="between clauses"))
    return [part for part in (result.get("hand"), patterns) if part]


def _payments(transfers: Iterable[Report]) -> list[list[object]]:
    """One line for each reason that points changed hands."""
    by_reason: dict[Text, list[Text]] = {}
    for each in transfers:
        if "pot" in each:
            to_pot = each["pot"] == "to"
            wording = Text("{payer} puts down {points}") if to_pot else Text("{payee} takes {points} from the table")
        elif each["from"] is not None and each["to"] is not None:
            wording = Text("{payer} pays {payee} {points}")
        else:
            wording = Text("{payee} gains {points}") if each["from"] is None else Text("{payer} loses {points}")
        line = wording.format(payer=each["from"], payee=each["to"], points=each["points"])
        by_reason.setdefault(text_of(each, "why"), []).append(line)
    return [
        [*spaced(lines, Text(", ", context="between clauses")), Styled([" (", why, ")"], "dim")]
        for why, lines in by_reason.items()
    ]


def _show_entry(out: Output, entry: Report, label: object = "") -> None:
    out.say(label, Styled(f"#{entry['id']} ", "dim"), Styled(text_of(entry), "bold"))
    for line in (*_details(entry), *_payments(entry["transfers"])):
        out.say(line, indent=4)
    for note in entry["notes"]:
        out.say(Styled(text_of(note), "yellow"), indent=4)


def show_effects(out: Output, effects: Report, applied: bool) -> None:
    is_plain = effects["action"] == "record"
    did = text_of(effects, "action_name") if applied else Text("This would change")
    if "terms" in effects:
        out.say(Text("{what}: {tile}").format(what=did, tile=text_of(effects, "terms")))
        return
    if not is_plain or not applied:
        out.say(Text("{did}, in hand {hand}:").format(did=did, hand=effects["hand"]))
    for entry in effects["removed"]:
        out.say(Styled(["- ", f"#{entry['id']} ", text_of(entry)], "dim"))
    for entry in effects["added"]:
        _show_entry(out, entry, "+ " if effects["removed"] else "")
    for offer in (*effects["offers"], *(ask for ask in effects["asks"] if ask["id"] == "same_discard")):
        if offer["id"] != "hands":
            options = listed(
                (answer["flag"] for answer in offer["answers"]), Text(" or ", context="between typed words")
            )
            how = Text(" To answer, undo this entry and give it again with ") if applied else " "
            out.say(Styled([text_of(offer), how, options], "cyan"), indent=4)
    for note in effects["notes"]:
        out.say(Styled(text_of(note), "yellow"))
    if applied and (effects["over"] or (is_plain and not any(effects["payments"].values()))):
        return  # the standings follow, or have not moved
    out.say()
    rows = (
        [name, signed(effects["payments"][name]), Styled(total, "bold")] for name, total in effects["totals"].items()
    )
    out.table(rows, header=["", Text("Change"), Text("Total")], right=[1, 2], indent=2)


def show_result(out: Output, state: Report, effects: Report) -> None:
    """What follows an entry: where play stands, and at the end the standings."""
    out.say()
    out.say(_whose_deal(state))
    if state["over"] or "terms" in effects:
        _show_standings(out, state)
    if "notice" in state["rules"] and any(entry["result"] for entry in effects["added"]):
        out.say(Styled(text_of(state["rules"], "notice"), "dim"))


def _whose_deal(state: Report) -> Text:
    if state["over"]:
        return Text("The game is over: {why}.").format(why=text_of(state, "over_because"))
    round = Text(", round {round}").format(round=state["round"]) if state["round"] else ""
    still = Text(" Still in: {names}.").format(names=listed(state["active"])) if state["winners"] else ""
    wording = Text("Hand {hand}{round}: {dealer} deals.{still}")
    whose = wording.format(hand=state["hand"], round=round, dealer=state["dealer"], still=still)
    waiting = [Text("Waiting for a seat: {names}").format(names=listed(state["waiting"]))] if state["waiting"] else []
    marks = [Text("{what}: {tile}").format(what=name, tile=text_of(mark)) for name, mark in state["marks"].items()]
    more = [*map(text_of, state["counters"]), *marks, *waiting]
    return Joined(whose, "  ", joined(more, " · ")) if more else whose


def _show_standings(out: Output, state: Report) -> None:
    rows = [[f"{row['place']}.", row["player"], Styled(row["total"], "bold")] for row in state["standings"]]
    if results := state["results"]:
        rows = [[*row, signed(results[row[1]])] for row in rows]
    if state["stake"]:
        money = Text("{money} in money")
        rows = [[*row, money.format(money=signed_money(state["money"][row[1]]).words)] for row in rows]
    out.table(rows, right=[0, 2, 3, 4], indent=2)
    if state["settle_up"]:
        wording = Text("{from} pays {to} {points}")
        payments = spaced((wording.format(**payment) for payment in state["settle_up"]), Text("; "))
        out.say(Text("To settle up, in points: ") if state["stake"] else Text("To settle up: "), payments)
        if "settle_up_note" in state:
            out.say(Styled(text_of(state, "settle_up_note"), "dim"))


def show_state(out: Output, state: Report) -> None:
    rules = state["rules"]
    game = text_of(rules, "name") if rules["id"] == rules["game"] else rules["id"]
    target = Text(", to {target}").format(target=state["target"]) if state["target"] else ""
    stake = ["  ", text_of(state, "stake_text")] if state["stake"] else ""
    out.say(Styled(state["name"], "bold"), Styled(["  ", game, target, stake], "dim"))
    _show_standings(out, state)
    out.say(_whose_deal(state))
    if "notice" in rules:
        out.say(Styled(text_of(rules, "notice"), "dim"))


def show_history(out: Output, players: Sequence[str], hands: Sequence[Report]) -> None:
    if out.as_json or not hands:
        return
    rows: list[list[object]] = []
    for hand in hands:
        heading = Text("Hand {number}, dealt by {dealer}").format(**hand)
        rows.append(["", Styled(heading, "bold")])
        for entry in hand["entries"]:
            gains = [signed(gain) if gain else "" for gain in entry["payments"].values()]
            rows.append([Styled(f"#{entry['id']}", "dim"), text_of(entry), *gains])
            photo = [Text("Photo: {path}").format(path=entry["photo"])] if "photo" in entry else []
            lines = (*_details(entry), *map(text_of, entry["notes"]), *photo)
            rows += [["", Styled(["  ", line], "dim")] for line in lines]
    out.table(rows, header=["", "", *players], right=[0, *range(2, 2 + len(players))])
    out.say()


def show_amendments(out: Output, amendments: Iterable[Report]) -> None:
    for change in amendments:
        gains = [[name, " ", signed(gain)] for name, gain in change["payments"].items() if gain]
        hand = Text(", in hand {hand}").format(hand=change["hand"])
        out.say(Styled(change["at"], "dim"), "  ", text_of(change, "action_name"), hand, "  ", spaced(gains, ", "))
        if "terms" in change:
            out.say(text_of(change, "terms"), indent=4)
        for sign, key in (("-", "removed"), ("+", "added")):
            for entry in change[key]:
                out.say(f"{sign} #{entry['id']} ", text_of(entry), indent=4)
        out.say()

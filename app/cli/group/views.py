"""Standings as players see them."""

from collections.abc import Sequence

from ....engine.referee.standings.table import BEST_HAND
from ....engine.text import Text
from ....engine.text.stored import text_of
from ...services.group.standings import money_text
from ..game.views import Report, signed_money
from ..output import Output, Styled, signed

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 16
_LATEST_PAYMENTS = 10
_PAYS = Text("{from} pays {to}")


def _bars(totals: Sequence[float], least: float, most: float) -> str:
    """A running total as a small chart, on one scale for everyone."""
    count = min(len(totals), _MOST_BARS)
    shown = (totals[round(at * (len(totals) - 1) / (count - 1))] for at in range(count))
    return "".join(_BARS[round((total - least) / ((most - least) or 1) * (len(_BARS) - 1))] for total in shown)


def show_players(out: Output, report: Report) -> None:
    if out.as_json:
        return
    if not (games := report["games"]):
        out.say(Text("No game with a stake is among these; `tilesight game stake NAME X` gives a game one."))
        return
    days = " – ".join(dict.fromkeys((games[0]["date"], games[-1]["date"])))
    out.say(Styled(Text("{count} game", plural="{count} games").format(count=len(games)), "bold"), "  ", days)
    lines = {line["player"]: line["totals"] for line in report["chart"] if len(games) > 1}
    scale = [pick(map(pick, lines.values()), default=0) for pick in (min, max)]
    columns = {column["id"]: text_of(column, "name") for column in report["columns"]}
    shown = {"money": signed_money, "points": signed, "result": signed}
    rows = (
        [
            f"{row['place']}.",
            row["name"],
            *("" if row[id] is None else shown.get(id, str)(row[id]) for id in columns),
            _bars(lines[row["name"]], *scale) if row["name"] in lines else "",
        ]
        for row in report["players"]
    )
    out.table(rows, header=["", "", *columns.values()], right=[0, *range(2, 2 + len(columns))])
    if winners := [row for row in report["players"] if row["best"]]:
        out.say()
        out.say(Styled(BEST_HAND, "bold"))
        best = ([row["name"], text_of(row["best"]), Styled(row["best"]["game"], "dim")] for row in winners)
        out.table(best, indent=2)


def show_accounts(out: Output, report: Report) -> None:
    if report["paid"]:
        out.say()
        out.say(Styled(Text("Marked as paid"), "bold"))
        rows = (
            [_PAYS.format(**each), money_text(each["money"]), Styled(each["id"], "dim")]
            for each in report["paid"][-_LATEST_PAYMENTS:]
        )
        out.table(rows, right=[1], indent=2)
    if report["ranked_by"] == "money" or report["settle_up"]:
        out.say()
        out.say(Styled(Text("Settle up") if report["settle_up"] else Text("Nobody owes anything."), "bold"))
        debts = ([_PAYS.format(**each), money_text(each["money"])] for each in report["settle_up"])
        out.table(debts, right=[1], indent=2)
    for note in report["notes"]:
        out.say(Styled(text_of(note), "yellow"))

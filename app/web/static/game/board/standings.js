// Who is ahead, how they got there, and who pays whom.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { say, t, tIn } from "../../core/language.js";
import { listRow } from "../../core/ui.js";
import { gameRoute } from "../shared/game.js";
import { gameAccounts, isForMoney, signedMoney, stakeSheet } from "../shared/money.js";
import { pictureRow } from "../shared/picture.js";
import { chartView } from "./chart.js";
import { settleUpView, standingsView } from "./scores.js";

function moneyView({ state }) {
  const row = ([name, money]) => h("tr", h("th", { scope: "row" }, h("bdi", name)), h("td", signedMoney(money)));
  const rows = Object.entries(state.money).sort(([, a], [, b]) => b - a);
  return h("section.card", h("h2", t("Money")), h("table.ledger", h("tbody", rows.map(row))));
}

function stakeRow(game) {
  const { stake } = game.state;
  const none =
    stake === null ? t("None yet, so this game is left out of the group's standings") : t("For points alone");
  const hint = stake ? say(game.state, "stake_text") : none;
  return listRow({ title: tIn("money", "Stake"), hint, symbol: "edit", onclick: () => stakeSheet(game, "/standings") });
}

gameRoute("/standings", async (game, { show, signal }) => {
  const accounts = gameAccounts(game, signal);
  const away = game.watch(signal, draw);
  async function draw() {
    const { lines } = await get(game.url("/chart"), { signal });
    const size = innerWidth < 760 ? {} : { width: 560, height: 260 };
    const ending = game.kind(game.state.over ? "play_on" : "end");
    show(
      { title: t("Standings"), back: game.page() },
      away,
      lines[0].totals.length > 1 &&
        h("section.card.stack.close", h("h2", t("Totals after each hand")), chartView(lines, size)),
      h(".columns", standingsView(game), game.state.stake ? moneyView(game) : settleUpView(game)),
      isForMoney(game) && accounts(),
      h(
        ".list",
        stakeRow(game),
        game.state.stake !== null && pictureRow({ game: game.name }),
        listRow({ title: t("Standings of all games"), symbol: "chart", href: "/games/standings" }),
      ),
      game.link(`/record/${ending.id}`, "", say(ending, "name")),
    );
  }
  await draw();
});

// Who is ahead, how they got there, and who pays whom.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { say, t } from "../../core/language.js";
import { gameRoute } from "../shared/game.js";
import { chartView } from "./chart.js";
import { settleUpView, standingsView } from "./scores.js";

gameRoute("/standings", async (game, { show, signal }) => {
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
      h(".columns", standingsView(game), settleUpView(game)),
      game.link(`/record/${ending.id}`, "", say(ending, "name")),
    );
  }
  await draw();
});

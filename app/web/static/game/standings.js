// Who is ahead, how they got there, and who pays whom.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/language.js";
import { chartView } from "./chart.js";
import { gameRoute } from "./game.js";
import { settleUpView, standingsView } from "./scores.js";
import { s } from "./strings.js";

gameRoute("/standings", async (game, { show, signal }) => {
  const away = game.watch(signal, draw);
  async function draw() {
    const { lines } = await get(game.url("/chart"), { signal });
    const size = innerWidth < 760 ? {} : { width: 560, height: 260 };
    const ending = game.kind(game.state.over ? "play_on" : "end");
    show(
      { title: s.standings, back: game.page() },
      away,
      lines[0].totals.length > 1 && h("section.card.stack.close", h("h2", s.chart), chartView(lines, size)),
      h(".columns", standingsView(game), settleUpView(game)),
      game.link(`/record/${ending.id}`, "", say(ending, "name")),
    );
  }
  await draw();
});

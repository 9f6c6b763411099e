// The scoreboard for a television: nothing to tap, and readable across a room.

import { get } from "../../core/api.js";
import { isReturning } from "../../core/back.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { t } from "../../core/language.js";
import { keepAwake } from "../../core/ui.js";
import { BigScreenReferee } from "../referee/big-screen.js";
import { followTable, watchTable } from "../shared/current.js";
import { entryView } from "../shared/entry-view.js";
import { gameRoute } from "../shared/game.js";
import { gameAccounts, isForMoney } from "../shared/money.js";
import { chartView } from "./chart.js";
import { benchView } from "./players.js";
import { countersView, overText, progressOf, seatsView, settleUpView } from "./scores.js";

const LINES_OF_ROOM = 5;

function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  // Only some phones let a page turn the screen.
  return document.documentElement
    .requestFullscreen()
    .then(() => screen.orientation.lock("landscape"))
    .catch(() => {});
}

/** The newest entries, as many as fit. */
function latestView({ players, state }) {
  if (!state.latest)
    return h("section.panel.centre", h("p", t("{dealer} deals the first hand. Good luck!", { dealer: state.dealer })));
  let room = LINES_OF_ROOM;
  const fitting = [...state.latest.entries]
    .reverse()
    .filter(({ result }, at) => (room -= result?.hand ? 3 : 1.5) >= 0 || at === 0);
  return h(
    "section.panel",
    h("h2.kicker", t("Hand {number}", { number: state.latest.number })),
    fitting.map((view) => entryView(players, view, { notes: false })),
  );
}

gameRoute("/tv", async (game, { show, signal }) => {
  keepAwake(signal);
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
  // A big screen that was opened on an earlier game was meant to show it, until the table moves on.
  watchTable(signal, (name, before) => name !== game.name && (before || isReturning()) && followTable(name, "/tv"));
  let lines;
  const accounts = gameAccounts(game, signal, { mayMark: false });
  const away = game.watch(signal, load);
  const referee = new BigScreenReferee(game, signal, () => lines && draw());
  async function load() {
    ({ lines } = await get(game.url("/chart"), { signal }));
    draw();
  }
  function draw() {
    const { state } = game;
    const hasBench = state.everyone.length > state.players.length;
    const settling = () => h(".panel", isForMoney(game) ? accounts() : settleUpView(game));
    show(
      { title: game.name, bare: true },
      h(
        ".television",
        { class: hasBench && "benched", style: { "--debts": state.everyone.length - 1 } },
        h(
          "header",
          h(
            "a.button.round",
            { href: `#${game.page()}`, "aria-label": t("Back to the game"), "data-key": "back" },
            icon("back"),
          ),
          h("h1", { tabindex: -1 }, game.name),
          away,
          h("p.progress", state.over ? `${t("Game over")} · ${overText(state)}` : progressOf(game)),
          countersView(game),
          referee.voiceButton(draw),
          document.fullscreenEnabled &&
            h(
              "button.round",
              { "aria-label": t("Full screen"), "data-key": "full", onclick: toggleFullScreen },
              icon("screen"),
            ),
        ),
        seatsView(game),
        hasBench && h(".benches", benchView(game)),
        h(
          ".panels",
          referee.panels([
            state.over && state.settle_up ? settling() : latestView(game),
            lines[0].totals.length > 1 && h("section.panel.centre", chartView(lines, { width: 440, height: 210 })),
          ]),
        ),
      ),
    );
  }
  await load();
});

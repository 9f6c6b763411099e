// Scoring a hand that belongs to no kept game. The table is whatever this phone last chose.

import { post } from "../core/api.js";
import { h, last } from "../core/dom.js";
import { t, tCount } from "../core/language.js";
import { recall, remember } from "../core/preferences.js";
import { choice } from "../core/ui.js";
import { plainSeats, windNames } from "../views/seats.js";
import { scoreHand } from "./flow.js";

/** What a kept game would know. Seats go by their winds, so the first of them deals. */
export function plainTable(rules) {
  const { players, round } = recall("table", {});
  const usual = Math.min(4, last(rules.players));
  const table = { players: rules.players.includes(players) ? players : usual, round: round ?? 1 };
  const ask = (key, label, options, changed) => {
    const use = (value) => remember("table", Object.assign(table, { [key]: value }));
    return choice({ label, options, value: table[key], even: true, onchange: (value) => changed(() => use(value)) });
  };
  const counts = rules.players.map((value) => ({ value, label: String(value) }));
  const askPlayers = (changed = (change) => change()) =>
    counts.length > 1 && ask("players", t("How many play?"), counts, changed);
  const askRound = (changed) => {
    const winds = windNames().map((label, at) => ({ value: at + 1, label }));
    const view = ask("round", t("Round wind"), winds, changed);
    view.classList.add("question");
    return view;
  };
  return {
    askPlayers,
    players: () => plainSeats(table.players).map((player, at) => ({ ...player, hint: at === 0 && t("Dealer") })),
    known: () => ({ players: table.players, round: String(table.round) }),
    winExtras(win, changed) {
      const reseat = (change) =>
        changed(() => {
          change();
          win.withWinner(null).withSource(null);
        });
      return [rules.uses_round_wind && askRound(changed), askPlayers(reseat)];
    },
    note() {
      const parts = [
        counts.length > 1 && tCount("{count} player", "{count} players", table.players),
        rules.uses_round_wind && t("{wind} round", { wind: windNames()[table.round - 1] }),
      ].filter(Boolean);
      return parts.length > 0 && h("p.muted.centred", parts.join(" · "));
    },
  };
}

/** `rules` are described with these `options`. The rest is for `scoreHand`, and may have an `underVerdict()` too. */
export function scoreAlone(screen, rules, options, { captureExtras, underVerdict, ...context }) {
  const table = plainTable(rules);
  scoreHand(screen, {
    ...context,
    rules,
    players: table.players,
    judge: (request, signal) =>
      post("/api/score", { ...request, ...table.known(), rules: rules.id, options }, { signal }),
    captureExtras: () => [table.askPlayers(), captureExtras?.()],
    winExtras: table.winExtras,
    tableNote: () => [table.note(), underVerdict?.()],
  });
}

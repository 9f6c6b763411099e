// Scoring a hand with no game kept: the rules and the table are whatever this phone last chose.

import { post } from "../core/api.js";
import { h, last } from "../core/dom.js";
import { t, tCount, tIn } from "../core/language.js";
import { recall, remember } from "../core/preferences.js";
import { openCurrent, route } from "../core/router.js";
import { choice, listRow, once, sheet } from "../core/ui.js";
import { finish, unfinished } from "../core/unfinished.js";
import { currentGame } from "../game/shared/current.js";
import { scoreHand } from "../score/flow.js";
import { describeRules, listRules, rulesTitle } from "../views/declared.js";
import { optionsForm } from "../views/forms.js";
import { rulesList } from "../views/rules-list.js";
import { plainSeats, windNames } from "../views/seats.js";

function useRules({ id }) {
  remember("rules", id);
  openCurrent();
}

async function changeOptions(name, options) {
  const rules = await describeRules(name);
  const { chosen } = unfinished(`options of ${name}`, { chosen: { ...options } });
  await sheet(t("House options"), (close) => {
    const save = (wanted) =>
      once(async () => {
        const changed = ([id, value]) =>
          JSON.stringify(value) !== JSON.stringify(rules.options.find((each) => each.id === id).value);
        const kept = Object.fromEntries(Object.entries(wanted).filter(changed));
        await describeRules(name, kept);
        remember(`options.${name}`, kept);
        finish(`options of ${name}`);
        close();
        openCurrent();
      });
    const buttons = [
      h("button", { onclick: save({}) }, t("Reset")),
      h("button.primary", { onclick: save(chosen) }, t("Done")),
    ];
    return [optionsForm(rules, chosen), h(".row.even.sheet-foot", buttons)];
  });
}

function rulesRows(known, rules, options) {
  const count = Object.keys(options).length;
  const pick = () =>
    sheet(t("Which game do you play?"), () => rulesList(known, (each) => ({ onclick: () => useRules(each) })));
  return h(
    ".list",
    listRow({
      title: rulesTitle(rules),
      symbol: "book",
      onclick: pick,
      trailing: h("span.badge", tIn("verb", "Change")),
    }),
    listRow({
      title: t("House options"),
      hint: count ? t("{count} changed", { count }) : t("The usual rules"),
      symbol: "more",
      onclick: once(() => changeOptions(rules.id, options)),
    }),
  );
}

/** What a kept game would know. Seats go by their winds, so the first of them deals. */
function plainTable(rules) {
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

route("/", async (screen) => {
  const [known, game] = await Promise.all([listRules(), currentGame().catch(() => null)]);
  const intro = () =>
    game &&
    h(
      ".list",
      listRow({
        title: t("Record a win in {game}", { game: game.name }),
        hint: t("A hand scored below is not recorded."),
        symbol: "players",
        href: game.winPath,
      }),
    );
  const name = recall("rules");
  if (!known.rules.some(({ id }) => id === name)) {
    return screen.show(
      { title: t("Which game do you play?") },
      intro(),
      rulesList(known, (each) => ({ onclick: () => useRules(each) })),
    );
  }
  const options = recall(`options.${name}`, {});
  const rules = await describeRules(name, options).catch((error) => {
    // The house rules may have been rewritten since these options were chosen.
    if (error.status === 400) remember(`options.${name}`, {});
    throw error;
  });
  const table = plainTable(rules);
  scoreHand(screen, {
    rules,
    players: table.players,
    judge: (request, signal) => post("/api/score", { ...request, ...table.known(), rules: name, options }, { signal }),
    intro,
    captureExtras: () => [table.askPlayers(), rulesRows(known, rules, options)],
    winExtras: table.winExtras,
    tableNote: table.note,
  });
});

// A game's own screen: the totals, and the way to everything that can be recorded.

import { request } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { language, say } from "../core/language.js";
import { go } from "../core/router.js";
import { confirm, listRow, once, sheet } from "../core/ui.js";
import { entryView, totalText } from "./entry-view.js";
import { gameRoute, winnersOf } from "./game.js";
import { overText, progressOf, seatsView, settleUpView } from "./scores.js";
import { s } from "./strings.js";

const recordPath = ({ id }) => (id === "hand" ? "/hand" : `/record/${id}`);

/** Where a win ends the hand but a discard may be shared, a second winner comes after the hand is over. */
function mayJoinLastWin(game) {
  const { latest } = game.state;
  const last = latest?.ended && latest.entries.at(-1);
  const shares = game.kind("win").fields.some(({ id, advanced }) => id === "same_discard" && !advanced);
  return (
    shares && last?.kind === "win" && last.entry.from && winnersOf(latest.entries).length < game.players.length - 1
  );
}

function recordButtons(game) {
  if (game.state.over) {
    return h(
      ".row.even",
      game.link("/record/play_on", "", say(game.kind("play_on"), "name")),
      h("a.button.primary", { href: "#/games/new" }, s.newGame),
    );
  }
  const usual = game.kinds.filter(({ id, minor }) => !minor && id !== "win");
  const label = (kind) => (kind.id === "hand" ? s.enterWholeHand : say(kind, "name"));
  return [
    game.link("/win", ".gold", icon("camera"), s.someoneWon),
    h(
      ".kinds",
      usual.map((kind) => game.link(recordPath(kind), "", label(kind))),
    ),
  ];
}

function latestView(game) {
  const { latest, can_undo: canUndo } = game.state;
  if (!latest && !canUndo) return h("p.muted.centred", s.nothingYet(game.state.dealer));
  const title = latest?.ended ? s.hand(latest.number) : game.state.in_play.length ? s.thisHand : s.lastEntry;
  return h(
    "section.card.stack.close.latest",
    h(".row", h("h2.kicker.grow", title), canUndo && game.link("/undo", ".quiet", icon("undo"), s.undo)),
    latest?.entries.map((view) => entryView(game.players, view)).reverse(),
    mayJoinLastWin(game) && game.link("/win?shared=1", "", s.anotherWinner),
  );
}

function optionsSheet({ rules }) {
  const word = (option, value) => {
    if (value === null || value === false) return s.off;
    if (value === true) return s.on;
    if (Array.isArray(value)) return value.map((each) => word(option, each)).join(", ") || s.off;
    if (typeof value === "object")
      return Object.entries(value)
        .map(([id, number]) => `${word(option, id)} ${number}`)
        .join(", ");
    const choice = option.choices?.find(({ id }) => id === value);
    return choice ? say(choice, "name") : String(value);
  };
  const row = (option) =>
    h("tr", h("th", { scope: "row" }, say(option, "name")), h("td", h("strong", word(option, option.value))));
  sheet(s.houseOptions, () => [
    h("p.muted", s.optionsFixed),
    h("table.ledger.options", h("tbody", rules.options.map(row))),
  ]);
}

function moreSheet(game) {
  const remove = once(async () => {
    if (!(await confirm(s.deleteGame, s.deleteWarning(game.name), s.deleteGame))) return;
    await request("DELETE", game.url());
    go("/games", { replace: true });
  });
  const download = (title, hint, format) => {
    const row = listRow({ title, hint, symbol: "download", href: "/" });
    return Object.assign(row, { href: game.url(`/export?format=${format}&language=${language()}`), download: "" });
  };
  const fits = ({ id, minor }) => minor && (game.state.over ? id === "adjust" : id !== "play_on");
  sheet(s.more, () => [
    h(
      ".kinds",
      game.kinds.filter(fits).map((kind) => game.link(recordPath(kind), "", say(kind, "name"))),
    ),
    h(
      ".list",
      listRow({ title: s.houseOptions, symbol: "book", onclick: () => optionsSheet(game) }),
      listRow({ title: s.invite, symbol: "qr", href: "/more/invite" }),
      download(s.exportCsv, s.exportCsvHint, "csv"),
      download(s.exportJson, s.exportJsonHint, "json"),
      listRow({ title: s.otherGames, symbol: "players", href: "/games" }),
    ),
    h("button.danger", { onclick: remove }, icon("trash"), s.deleteGame),
  ]);
}

gameRoute("", (game, { show, signal }) => {
  const spoken = h("p.unseen", { role: "status" });
  const away = game.watch(signal, () => {
    draw();
    fill(spoken, game.players.map((name) => `${name} ${totalText(game.state.totals[name])}`).join(", "));
  });
  function draw() {
    const { state } = game;
    const way = (path, symbol, label) => game.link(path, "", icon(symbol), label);
    show(
      {
        title: game.name,
        tools: h("button.quiet", { "data-key": "more", onclick: () => moreSheet(game) }, icon("more"), s.more),
      },
      away,
      h(
        "section.felt.board",
        h("p.progress", progressOf(game)),
        state.over && h("p.over", h("strong", s.gameOver), h("small", overText(state))),
        seatsView(game),
      ),
      state.over && settleUpView(game),
      recordButtons(game),
      latestView(game),
      h(
        "nav.places",
        { "aria-label": s.thisGame },
        way("/history", "book", s.history),
        way("/standings", "chart", s.standings),
        way("/calls", "clock", s.calls),
        way("/tv", "screen", s.television),
      ),
      spoken,
    );
  }
  draw();
});

// A game's own screen: the totals, and the way to everything that can be recorded.

import { request } from "../../core/api.js";
import { fill, h, last } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { language, say, t, tIn } from "../../core/language.js";
import { go } from "../../core/router.js";
import { confirm, listRow, once, sheet } from "../../core/ui.js";
import { oneTapButtons } from "../record/one-tap.js";
import { photoWinButtons } from "../record/photo-win.js";
import { refereePanel } from "../referee/attention.js";
import { watchTable } from "../shared/current.js";
import { entryView, totalText } from "../shared/entry-view.js";
import { gamePage, gameRoute, winnersOf } from "../shared/game.js";
import { gameAccounts, isForMoney } from "../shared/money.js";
import { pictureRow } from "../shared/picture.js";
import { benchView } from "./players.js";
import { countersView, overText, progressOf, seatsView, settleUpView } from "./scores.js";

const recordPath = ({ id }) => (id === "hand" ? "/hand" : `/record/${id}`);

/** Where a win ends the hand but a discard may be shared, a second winner comes after the hand is over. */
function mayJoinLastWin(game) {
  const { latest } = game.state;
  const ending = latest?.ended && last(latest.entries);
  const shares = game.kind("win").fields.some(({ id, advanced }) => id === "same_discard" && !advanced);
  return (
    shares &&
    ending?.kind === "win" &&
    ending.entry.from &&
    winnersOf(latest.entries).length < latest.players.length - 1
  );
}

function recordButtons(game) {
  if (game.state.over) {
    return h(
      ".row.even",
      game.link("/record/play_on", "", say(game.kind("play_on"), "name")),
      h("a.button.primary", { href: "#/games/new" }, t("New game")),
    );
  }
  const usual = game.kinds.filter(({ id, minor, one_tap: isOneTap }) => !minor && !isOneTap && id !== "win");
  const label = (kind) => (kind.id === "hand" ? t("Whole hand at once") : say(kind, "name"));
  return [
    oneTapButtons(game),
    photoWinButtons(game),
    h(
      ".kinds",
      game.link("/win", "", tIn("button", "Score a win")),
      usual.map((kind) => game.link(recordPath(kind), "", label(kind))),
    ),
  ];
}

function latestView(game) {
  const { latest, can_undo: canUndo } = game.state;
  if (!latest && !canUndo)
    return h("p.muted.centred", t("{dealer} deals the first hand. Good luck!", { dealer: game.state.dealer }));
  const title = latest?.ended
    ? t("Hand {number}", { number: latest.number })
    : game.state.in_play.length
      ? t("This hand so far")
      : t("Latest");
  return h(
    "section.card.stack.close.latest",
    h(".row", h("h2.kicker.grow", title), canUndo && game.link("/undo", ".quiet", icon("undo"), t("Undo"))),
    latest?.entries.map((view) => entryView(game.players, view)).reverse(),
    mayJoinLastWin(game) && game.link("/win?shared=1", "", t("Another win on that discard")),
  );
}

function optionsSheet({ rules }) {
  const word = (option, value) => {
    if (value === null || value === false) return t("Off");
    if (value === true) return t("Yes");
    if (Array.isArray(value)) return value.map((each) => word(option, each)).join(", ") || t("Off");
    if (typeof value === "object")
      return Object.entries(value)
        .map(([id, number]) => `${word(option, id)} ${number}`)
        .join(", ");
    const choice = option.choices?.find(({ id }) => id === value);
    return choice ? say(choice, "name") : String(value);
  };
  const row = (option) =>
    h("tr", h("th", { scope: "row" }, say(option, "name")), h("td", h("strong", word(option, option.value))));
  sheet(t("House options"), () => [
    h("p.muted", t("These were fixed when the game began.")),
    h("table.ledger.options", h("tbody", rules.options.map(row))),
  ]);
}

function moreSheet(game) {
  const remove = once(async () => {
    if (
      !(await confirm(
        t("Delete this game"),
        t("{name} and all its hands will be gone for good, on every phone.", { name: game.name }),
        t("Delete this game"),
      ))
    )
      return;
    await request("DELETE", game.url());
    go("/games", { replace: true });
  });
  const download = (title, hint, format) => {
    const row = listRow({ title, hint, symbol: "download", href: "/" });
    return Object.assign(row, { href: game.url(`/export?format=${format}&language=${language().code}`), download: "" });
  };
  const fits = ({ id, minor }) => minor && (game.state.over ? ["adjust", "penalty"].includes(id) : id !== "play_on");
  sheet(t("More"), () => [
    h(
      ".kinds",
      game.kinds.filter(fits).map((kind) => game.link(recordPath(kind), "", say(kind, "name"))),
    ),
    h(
      ".list",
      game.rolls.length > 0 && listRow({ title: t("Dice"), symbol: "dice", href: game.page("/dice") }),
      listRow({ title: t("House options"), symbol: "book", onclick: () => optionsSheet(game) }),
      listRow({ title: t("Invite a phone"), symbol: "qr", href: "/more/invite" }),
      download(t("Save as a spreadsheet"), t("CSV, for Excel"), "csv"),
      download(t("Save this game as a file"), t("JSON, which can be imported"), "json"),
      listRow({ title: t("New and earlier games"), symbol: "players", href: "/games" }),
    ),
    h("button.danger", { onclick: remove }, icon("trash"), t("Delete this game")),
  ]);
}

gameRoute("", (game, { show, signal }) => {
  const spoken = h("p.unseen", { role: "status" });
  const referee = refereePanel(game, signal);
  const away = game.watch(signal, () => {
    draw();
    referee.draw();
    fill(spoken, game.players.map((name) => `${name} ${totalText(game.state.totals[name])}`).join(", "));
  });
  const accounts = gameAccounts(game, signal);
  const elsewhere = h(".list", { hidden: true });
  watchTable(signal, (name) => {
    elsewhere.hidden = name === game.name;
    const title = t("The table is now playing {game}", { game: name });
    fill(elsewhere, !elsewhere.hidden && listRow({ title, symbol: "players", href: gamePage(name) }));
  });
  function draw() {
    const { state } = game;
    const way = (path, symbol, label) => game.link(path, "", icon(symbol), label);
    show(
      {
        title: game.name,
        tools: h("button.quiet", { "data-key": "more", onclick: () => moreSheet(game) }, icon("more"), t("More")),
      },
      away,
      elsewhere,
      referee.element,
      h(
        "section.felt.board",
        h("p.progress", progressOf(game)),
        countersView(game),
        state.over && h("p.over", h("strong", t("Game over")), h("small", overText(state))),
        seatsView(game),
        benchView(game),
      ),
      state.over && (isForMoney(game) ? accounts() : settleUpView(game)),
      state.over && state.stake !== null && h(".list", pictureRow({ game: game.name })),
      recordButtons(game),
      latestView(game),
      h(
        "nav.places",
        { "aria-label": t("This game") },
        way("/history", "book", t("History")),
        way("/standings", "chart", t("Standings")),
        way("/players", "players", tIn("of a game", "Players")),
        way("/calls", "clock", t("Calls")),
        way("/referee", "webcam", t("Referee")),
        way("/tv", "screen", t("Big screen")),
      ),
      spoken,
    );
  }
  draw();
});

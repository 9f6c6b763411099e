// A verdict, drawn. `players` are [{seat, name}].

import { h } from "../core/dom.js";
import { say, sayPlainly, signed } from "../core/language.js";
import { handView, tile } from "../core/tiles.js";
import { nameOf } from "./seats.js";
import { s } from "./strings.js";

const MOST_DISCARDS = 4;

export const totalText = (verdict, total = verdict.total) => `${total} ${say(verdict, "unit_name")}`;

export const patternValue = ({ op, value }) => (op === "multiply" ? `×${value}` : String(value));

export const points = (amount) =>
  h("span.number", { class: amount > 0 ? "gain" : amount < 0 ? "loss" : "muted" }, signed(amount));

/** The total and each payment, small enough to sit above a button. */
export function outcomeLine(verdict, players) {
  if (!verdict.win) return h("p.loss", say(verdict.reasons[0], "text"));
  const paid = players.filter(({ seat }) => verdict.payments[seat]);
  return h(
    "p.outcome-line",
    h("strong", totalText(verdict)),
    paid.map(({ seat, name }) => h("span", h("bdi", name), " ", points(verdict.payments[seat]))),
  );
}

export function patternsView(verdict, players) {
  const row = (pattern) => {
    const payers = pattern.seats.map((seat) => nameOf(players, seat)).join(", ");
    const name = [
      say(pattern, "name"),
      pattern.times > 1 && ` (${pattern.times})`,
      payers && h("small", " ", s.only(payers)),
    ];
    return h("tr", h("th", { scope: "row" }, name), h("td.number", patternValue(pattern)));
  };
  return h("section.card", h("h2", s.patterns), h("table.ledger", h("tbody", verdict.patterns.map(row))));
}

function paymentsView({ payments, side_payments: side }, players) {
  const hasSide = Object.values(side ?? {}).some(Boolean);
  const row = ([seat, amount]) =>
    h(
      "tr",
      h("th", { scope: "row" }, nameOf(players, seat)),
      h("td", points(amount)),
      hasSide && h("td", points(side[seat])),
    );
  const head = h(
    "thead",
    h(
      "tr",
      h("td"),
      [s.forTheWin, s.kongsAndEggs].map((text) => h("th", { scope: "col" }, text)),
    ),
  );
  return h(
    "section.card",
    h("h2", s.payments),
    h("table.ledger", hasSide && head, h("tbody", Object.entries(payments).map(row))),
  );
}

function waitRow(wait, verdict) {
  const { self_drawn: drawn, on_discard: discard } = wait;
  const differs = drawn?.win && discard && (!discard.win || discard.total !== drawn.total);
  const aside = differs && (discard.win ? s.discardValue(totalText(verdict, discard.total)) : s.selfDrawOnly);
  const worth = wait.win
    ? [h("strong", totalText(verdict, wait.total)), aside && h("small", aside)]
    : [h("strong.loss", s.noWin), wait.reasons.map((reason) => h("small", say(reason, "text")))];
  return h("li.row", tile(wait.tile), h("span.grow.worth", worth), h("span.badge", s.left(wait.left)));
}

const counted = (entries) =>
  h(
    "ul.counted",
    entries.map((each) => h("li", tile(each.tile), h("small", s.left(each.left)))),
  );

function waitsView(verdict) {
  const { waits = [], useful = [], discards = [] } = verdict;
  const discardRow = (after) =>
    h("li.row", tile(after.tile), h("small.then", s.then), counted(after.waits.length ? after.waits : after.useful));
  const card = (title, content) => h("section.card.stack", h("h2", title), content);
  if (discards.length) return card(s.bestDiscards, h("ul.waits", discards.slice(0, MOST_DISCARDS).map(discardRow)));
  if (waits.length)
    return card(
      s.waitingFor,
      h(
        "ul.waits",
        waits.map((wait) => waitRow(wait, verdict)),
      ),
    );
  return useful.length > 0 && card(s.wouldHelp, counted(useful));
}

/** Each reason, then the waits. `onremedy(reason)` makes a reason that is a question answerable. */
export function noWinView(verdict, onremedy) {
  const reason = (each) =>
    h(
      "li.row",
      h("p.grow", say(each, "text")),
      onremedy && each.remedy?.facts && h("button.primary", { onclick: () => onremedy(each) }, s.yes),
    );
  const reasons = verdict.reasons.filter(({ id }) => id !== "unfinished");
  return [reasons.length > 0 && h("ul.card.stack.reasons", reasons.map(reason)), waitsView(verdict)];
}

export function noWinHeadline({ reasons, away }) {
  if (reasons[0].id !== "unfinished") return s.noWin;
  return away ? s.away(away) : s.ready;
}

function banner(verdict, players) {
  if (!verdict.win) return h("p.total", noWinHeadline(verdict));
  return [
    h("h2", s.wins(nameOf(players, verdict.winner))),
    h("p.total", verdict.total, " ", h("span", say(verdict, "unit_name"))),
    h("small", verdict.self_draw ? s.selfDrawn : s.onDiscard(nameOf(players, verdict.discarder))),
  ];
}

export function verdictView(verdict, players, onremedy) {
  const usual = verdict.assumed.filter(({ kind }) => kind === "fact").map((each) => say(each, "text"));
  const notes = [...verdict.notes.map((note) => say(note, "text")), verdict.notice && sayPlainly(verdict, "notice")];
  return [
    h(
      "section.felt.banner",
      { class: verdict.win && "won" },
      banner(verdict, players),
      handView(verdict.win ? verdict.scored_hand : verdict.hand),
    ),
    verdict.win
      ? h(".columns", paymentsView(verdict, players), verdict.patterns.length > 0 && patternsView(verdict, players))
      : noWinView(verdict, onremedy),
    [verdict.win && usual.length > 0 && `${s.assumed} ${usual.join(" ")}`, ...notes].map(
      (text) => text && h("small", text),
    ),
  ];
}

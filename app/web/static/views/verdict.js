// A verdict, drawn. `players` are [{seat, name}].

import { h } from "../core/dom.js";
import { say, sayFor, signed, t, tIn } from "../core/language.js";
import { asNamed } from "./notation.js";
import { nameOf } from "./seats.js";
import { sayDrawn } from "./sentences.js";
import { handView } from "./tiles.js";
import { totalText, waitsView } from "./waits.js";

/** With the second count of a game that has one: "3 han, 40 fu". */
function worthText(verdict) {
  const more = verdict.breakdown && say(verdict.breakdown, "summary");
  return more ? `${totalText(verdict)} · ${more}` : totalText(verdict);
}

export const patternValue = ({ op, value }) => (op === "multiply" ? `×${value}` : String(value));

export const points = (amount) =>
  h("span.number", { class: amount > 0 ? "gain" : amount < 0 ? "loss" : "muted" }, signed(amount));

/** From the win and its kongs and eggs together. The sum is rounded as the server's figures are. */
const netOf = ({ payments, side_payments: side }, seat) => Number((payments[seat] + (side?.[seat] ?? 0)).toFixed(6));

/** The total and each payment, small enough to sit above a button. A kept game pays for kongs by itself. */
export function outcomeLine(verdict, players, { net }) {
  if (!verdict.win) return h("p.loss", sayDrawn(verdict.reasons[0], "text"));
  const gain = (seat) => (net ? netOf(verdict, seat) : verdict.payments[seat]);
  const paid = players.filter(({ seat }) => gain(seat));
  return h(
    "p.outcome-line",
    h("strong", worthText(verdict)),
    paid.map(({ seat, name }) => h("span", h("bdi", name), " ", points(gain(seat)))),
  );
}

export function patternsView(verdict, players) {
  const row = (pattern) => {
    const payers = pattern.seats.map((seat) => nameOf(players, seat)).join(", ");
    const name = [
      say(pattern, "name"),
      pattern.times > 1 && ` (${pattern.times})`,
      payers && h("small", " ", t("{names} only", { names: payers })),
    ];
    return h("tr", h("th", { scope: "row" }, name), h("td.number", patternValue(pattern)));
  };
  return [
    h("section.card", h("h2", t("Patterns")), h("table.ledger", h("tbody", verdict.patterns.map(row)))),
    verdict.breakdown?.lines.length > 0 && breakdownView(verdict.breakdown),
  ];
}

function breakdownView(breakdown) {
  const row = (name, value) => h("tr", h("th", { scope: "row" }, name), h("td.number", value));
  const lines = breakdown.lines.map((line) => row(say(line, "name"), line.value));
  return h(
    "section.card",
    h("h2", say(breakdown, "name")),
    h("table.ledger", h("tbody", lines, row(h("strong", t("In all")), breakdown.total))),
  );
}

function paymentsView(verdict, players) {
  const { payments, side_payments: side } = verdict;
  const hasSide = Object.values(side ?? {}).some(Boolean);
  const row = ([seat, amount]) =>
    h(
      "tr",
      h("th", { scope: "row" }, nameOf(players, seat)),
      h("td", points(amount)),
      hasSide && [h("td", points(side[seat])), h("td.net", points(netOf(verdict, seat)))],
    );
  const head = h(
    "thead",
    h(
      "tr",
      h("td"),
      [t("The win"), t("Kongs and eggs"), t("In all")].map((text) => h("th", { scope: "col" }, text)),
    ),
  );
  return h(
    "section.card",
    h("h2", t("Who pays")),
    h("table.ledger", hasSide && head, h("tbody", Object.entries(payments).map(row))),
  );
}

/**
 * Each reason, then the waits and what they take for granted. `onremedy(reason)` makes a reason that is a question
 * answerable, and `asking` is {ids, views, isOpen} for the assumptions that the screen asks about.
 */
export function noWinView(verdict, onremedy, asking) {
  const reason = (each) =>
    h(
      "li.row",
      h("p.grow", sayDrawn(each, "text")),
      onremedy && each.remedy?.facts && h("button.primary", { onclick: () => onremedy(each) }, tIn("agreeing", "Yes")),
    );
  const reasons = verdict.reasons.filter(({ id }) => id !== "unfinished");
  const provisos = (verdict.provisos ?? []).filter(({ id }) => !reasons.some((each) => each.id === id));
  const assumed = (verdict.waits_assumed ?? []).filter(({ id }) => !asking?.ids.includes(id));
  const waits = waitsView(verdict, !asking?.isOpen);
  return [
    reasons.length + provisos.length > 0 && h("ul.card.stack.reasons", [...reasons, ...provisos].map(reason)),
    asking?.views,
    waits && [waits, assumed.map((each) => h("small", sayDrawn(each, "text")))],
  ];
}

export function noWinHeadline({ reasons, away }) {
  if (reasons[0].id !== "unfinished") return t("No win");
  return away ? t("{count} from ready", { count: away }) : t("Ready");
}

function banner(verdict, players) {
  if (!verdict.win) return h("p.total", noWinHeadline(verdict));
  return [
    h("h2", t("{name} wins", { name: nameOf(players, verdict.winner) })),
    h("p.total", verdict.total, " ", h("span", sayFor(verdict.total, verdict, "unit_name"))),
    verdict.breakdown && h("strong", say(verdict.breakdown, "summary")),
    h(
      "small",
      verdict.self_draw ? t("Self-drawn") : t("On {name}'s discard", { name: nameOf(players, verdict.discarder) }),
    ),
  ];
}

export function verdictView(verdict, players, onremedy, asking) {
  const usual = verdict.assumed.filter(({ kind }) => kind === "fact").map((each) => say(each, "text"));
  const notes = [...verdict.notes.map((note) => sayDrawn(note, "text")), sayDrawn(verdict, "notice")];
  return [
    h(
      "section.felt.banner",
      { class: verdict.win && "won" },
      banner(verdict, players),
      handView(verdict.win ? asNamed(verdict.scored_hand, verdict.hand) : verdict.hand),
    ),
    verdict.win
      ? h(".columns", paymentsView(verdict, players), verdict.patterns.length > 0 && patternsView(verdict, players))
      : noWinView(verdict, onremedy, asking),
    [verdict.win && usual.length > 0 && `${t("Taken as usual:")} ${usual.join(" ")}`, ...notes].map(
      (text) => text && h("small", text),
    ),
  ];
}

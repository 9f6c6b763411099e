// Recorded entries and the effects of a change, drawn.

import { h } from "../../core/dom.js";
import { language, say, t } from "../../core/language.js";
import { notice } from "../../core/ui.js";
import { asNamed } from "../../views/notation.js";
import { sayDrawn } from "../../views/sentences.js";
import { handView, tile } from "../../views/tiles.js";
import { patternValue, points } from "../../views/verdict.js";

export const isHand = (value) => typeof value === "string" && /\d[mpsz]/.test(value);

/** A total, with a true minus sign. */
export const totalText = (total) => String(total).replace("-", "−");

export const dateText = (at, style) =>
  new Date(at).toLocaleString(language().catalogue ? language().tag : navigator.language, style);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** These players, and then anyone else who pays or is paid, such as one who has since left. */
const withPaid = (players, payments) => [
  ...new Set([...players, ...Object.keys(payments).filter((name) => payments[name])]),
];

export function paymentsLine(players, payments) {
  const paid = withPaid(players, payments).filter((name) => payments[name]);
  return (
    paid.length > 0 &&
    h(
      "span.paid",
      paid.map((name) => h("span", h("bdi", name), " ", points(payments[name]))),
    )
  );
}

function patternsLine({ patterns }) {
  const tag = (pattern) => {
    const aside = [pattern.times > 1 && pattern.times, ...pattern.players].filter(Boolean).join(", ");
    return h("span", say(pattern, "name"), aside && ` (${aside})`, h("b", patternValue(pattern)));
  };
  return patterns.length > 0 && h("span.tags", patterns.map(tag));
}

export const strip = (hand) => h("span.felt.strip", handView(hand, { compact: true }));

/** Only phrasing elements, so that it may sit inside a button. */
export function entryView(
  players,
  { entry, result, ...view },
  { notes = true, payments = true, numbered = false } = {},
) {
  const shownHands = Object.entries(entry.hands ?? {}).filter(([, hand]) => isHand(hand));
  return h(
    "span.entry",
    h(
      "span.row",
      h("strong.grow", sayDrawn(view, "text")),
      entry.tile && h("span", { "aria-hidden": true }, tile(entry.tile)),
      numbered && h("small.id", `#${view.id}`),
    ),
    result?.hand && strip(asNamed(result.hand, entry.hand ?? result.hand)),
    shownHands.map(([name, hand]) => [h("small", name), strip(hand)]),
    result && patternsLine(result),
    payments && paymentsLine(players, view.payments),
    notes && view.notes.map((note) => h("small", sayDrawn(note, "text"))),
  );
}

function totalsTable(players, { payments, totals }) {
  // An undo may take a newcomer out of the game.
  const rows = withPaid(players, payments).filter((name) => name in totals);
  const row = (name) =>
    h("tr", h("th", { scope: "row" }, name), h("td", points(payments[name])), h("td.number", totalText(totals[name])));
  const head = h(
    "tr",
    h("td"),
    [t("Change"), t("New total")].map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table.ledger", h("thead", head), h("tbody", rows.map(row)));
}

/** What a change would take out, put in and pay. */
export function effectsView(players, effects, { entries = true } = {}) {
  // A new entry may name the tile of an earlier kong. That is news only if it changes what the kong paid.
  const isNews = (others) => (view) =>
    effects.action !== "record" ||
    !others.some(
      ({ id, payments }) => id === view.id && players.every((name) => payments[name] === view.payments[name]),
    );
  const removed = effects.removed.filter(isNews(effects.added));
  const added = effects.added.filter(isNews(effects.removed));
  const card = (label, list, gone) =>
    list.length > 0 &&
    h(
      "section.card.stack.close",
      { class: gone && "gone" },
      h("h2.kicker", label),
      list.map((view) => entryView(players, view, { notes: !gone, payments: list.length > 1 })),
    );
  const goesOn = effects.action === "record" && effects.hand_ended && !effects.over;
  const next = effects.over
    ? t("The game is then over: {why}.", { why: say(effects, "over_because") })
    : goesOn && t("{name} deals next.", { name: effects.dealer });
  const [newcomer] = effects.players.filter((name) => !players.includes(name));
  const [player] = players.filter((name) => !effects.players.includes(name));
  return [
    effects.terms && h("section.card.gone", h("span.entry", h("strong", say(effects, "terms")))),
    effects.notes.map((note) => notice(sayDrawn(note, "text"), "warning")),
    entries && [
      card(t("Taken out of hand {number}", { number: effects.hand }), removed, true),
      card(removed.length ? t("In its place") : t("Hand {number}", { number: effects.hand }), added),
    ],
    Object.values(effects.payments).some(Boolean)
      ? h("section.card", totalsTable(players, effects))
      : h("p.muted.centred", t("No points change hands now.")),
    next && h("p.muted.centred", next),
    goesOn && newcomer && player && h("p.centred", t("{newcomer} takes {player}'s seat.", { newcomer, player })),
  ];
}

// Each player's total after each hand or game, as lines.

import { last, svg } from "../../core/dom.js";
import { t } from "../../core/language.js";
import { totalText } from "../shared/entry-view.js";

const MARGIN = { top: 12, bottom: 24, right: 70 };
const LINE_OF_TEXT = 14;
const MOST_DOTS = 30;
const INKS = 6;

/** The class that gives a player their colour. */
export const inkOf = (at) => `player-${at % INKS}`;

/** Round numbers from at most `least` to at least `most`, in about `count` steps. */
function ticks(least, most, count) {
  const rough = Math.max(1, (most - least) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => each >= rough);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(1, Math.ceil(most / step) - first) + 1 }, (_, at) => (first + at) * step);
}

/** Heights as near to the wanted ones as they can be without overlapping. */
function spread(wanted, lowest) {
  const order = wanted.map((_, at) => at).sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  order.forEach((at, rank) => (placed[at] = Math.max(placed[at], rank ? placed[order[rank - 1]] + LINE_OF_TEXT : 0)));
  order.forEach((at, rank) => (placed[at] = Math.min(placed[at], lowest - (order.length - 1 - rank) * LINE_OF_TEXT)));
  return placed;
}

/** Wide characters count double. */
function shortened(name) {
  let room = 7;
  const kept = [...name].filter((character) => (room -= character > "\u2e80" ? 2 : 1) >= 0).join("");
  return kept === name ? name : `${kept.trim()}…`;
}

/** lines: [{player, totals}]. Each line ends in its player's name, so colour is not the only sign. */
export function chartView(lines, { width = 320, height = 220, title = t("Totals after each hand") } = {}) {
  const hands = Math.max(1, lines[0].totals.length - 1);
  const all = lines.flatMap(({ totals }) => totals);
  const levels = ticks(
    all.reduce((a, b) => Math.min(a, b)),
    all.reduce((a, b) => Math.max(a, b)),
    4,
  );
  const left = 10 + 7 * Math.max(...levels.map((level) => totalText(level).length));
  const floor = height - MARGIN.bottom;
  const x = (hand) => left + (hand / hands) * (width - left - MARGIN.right);
  const y = (total) => floor - ((total - levels[0]) / (last(levels) - levels[0])) * (floor - MARGIN.top);
  const level = (total) => [
    svg("line.grid", { x1: left, x2: x(hands), y1: y(total), y2: y(total) }),
    svg("text.axis", { x: left - 6, y: y(total) + 4, "text-anchor": "end" }, totalText(total)),
  ];
  const numbered = ticks(0, hands, 8).filter((hand) => hand > 0 && hand <= hands);
  const labelHeights = spread(
    lines.map(({ totals }) => y(last(totals))),
    floor,
  );
  const line = ({ player, totals }, at) =>
    svg(
      `g.line.${inkOf(at)}`,
      { class: at >= INKS && "dashed" },
      svg("polyline", { points: totals.map((total, hand) => `${x(hand)},${y(total)}`).join(" ") }),
      hands <= MOST_DOTS &&
        totals.map((total, hand) => hand > 0 && svg("circle", { cx: x(hand), cy: y(total), r: 2.6 })),
      svg("text", { x: x(hands) + 7, y: labelHeights[at] + 4 }, shortened(player)),
    );
  const summary = lines.map(({ player, totals }) => `${player} ${totalText(last(totals))}`).join(", ");
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${title}: ${summary}` },
    levels.map(level),
    numbered.map((hand) => svg("text.axis", { x: x(hand), y: height - 6, "text-anchor": "middle" }, hand)),
    lines.map(line),
  );
}

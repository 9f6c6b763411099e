// Dice, drawn.

import { h } from "../../core/dom.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function die(value) {
  const places = Array.from({ length: 9 }, (_, at) => h("span", { class: PIPS[value - 1].includes(at) && "pip" }));
  return h("span.die", { role: "img", "aria-label": value, class: `die-${value}` }, places);
}

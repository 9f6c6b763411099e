// The server's sentences with what they name drawn: tiles as pictures, facts and options as chips.

import { h } from "../core/dom.js";
import { sayInParts } from "../core/language.js";
import { notice } from "../core/ui.js";
import { tileRow } from "./tiles.js";

function drawn({ kind, code }, name) {
  if (kind === "player") return h("bdi", name);
  if (kind === "tile" || kind === "hand") return h("span.in-sentence", tileRow(code));
  return kind === "seat" ? name : h("span.term", name);
}

/** As `say`, for a place that takes elements. */
export const sayDrawn = (data, field) => data[field] && h("span", sayInParts(data, field, drawn));

/** A failed request's message, as a notice. */
export const problemView = ({ body = {}, message }, kind = "error") => notice(sayDrawn(body, "error") || message, kind);

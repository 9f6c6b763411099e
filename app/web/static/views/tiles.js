// Tiles and hands, drawn with our own faces.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { sheet } from "../core/ui.js";
import { tileName } from "./declared.js";
import { isFlower, parseHand, parseTiles } from "./notation.js";

export const meldName = (kind) =>
  ({
    exposed: t("Exposed"),
    concealed: t("Concealed kong"),
    egg: t("Egg"),
    winning: t("Winning tile"),
    flowers: t("Flowers"),
  })[kind];

const face = (code, alt) => h("img", { src: `/static/tiles/${code}.svg`, alt, draggable: "false" });

/** Its width is the CSS variable --tile. A joker of stated meaning ("1j=9s") shows that tile in a corner. */
export function tile(code) {
  const [own, meaning] = code.split("=");
  return h("span.tile", { class: own === "back" && "back" }, face(own, tileName(own)), meaning && tile(meaning));
}

export function tileButton(code, attributes = {}, ...extras) {
  return h("button.tile-button", attributes, tile(code), extras);
}

/** A row of tiles, from a list of codes or from notation. */
export function tileRow(codes) {
  return h("span.tiles", (typeof codes === "string" ? parseTiles(codes) : codes).map(tile));
}

/** A whole hand from its notation. It wraps to fit; `compact` shrinks it to one line. */
export function handView(notation, { compact = false } = {}) {
  const { melds, standing, winning } = parseHand(notation);
  const part = (kind, codes) =>
    codes.length > 0 && h(`span.tiles.${kind}`, { role: "group", "aria-label": meldName(kind) }, codes.map(tile));
  const turnedOver = ({ kind, tiles }) => (kind === "concealed" ? ["back", tiles[1], tiles[2], "back"] : tiles);
  const parts = [
    ...melds.map((meld) => part(meld.kind, turnedOver(meld))),
    ...standing.filter((code) => !isFlower(code)).map(tile),
    part("winning", winning ? [winning] : []),
    part("flowers", standing.filter(isFlower)),
  ].filter(Boolean);
  const width = parts.reduce((sum, each) => sum + (each.matches(".tile") ? 1 : each.children.length + 0.4), 0);
  if (melds.length > 1 && !compact) {
    const flowers = standing.some(isFlower) ? [parts.pop()] : [];
    parts.splice(melds.length, 0, ...flowers, h("span.line-break"));
  }
  return h("span.hand", { class: compact && "compact", style: { "--across": width } }, h("span.parts", parts));
}

/** The deck as a keyboard: a row for each suit. */
export function tileKeyboard(deck, onpick) {
  const rows = ["m", "p", "s", "z", "fj"].map((suits) => deck.filter((code) => suits.includes(code[1])));
  const key = (code) => tileButton(code, { "data-key": `key:${code}`, onclick: () => onpick(code) });
  return h(
    ".keyboard",
    rows.map((codes) => codes.length > 0 && h(".keys", codes.map(key))),
  );
}

/** Ask for one tile of the deck. Gives undefined if the sheet is closed. */
export const pickTile = (title, deck) => sheet(title, (close) => tileKeyboard(deck, close));

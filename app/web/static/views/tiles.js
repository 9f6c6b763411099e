// Tiles and hands, drawn with our own faces.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { sheet } from "../core/ui.js";
import { tileName } from "./declared.js";
import { faceOf, isFlower, isRedFive, parseHand, parseTiles } from "./notation.js";

export const meldName = (kind) =>
  ({
    exposed: t("Exposed"),
    concealed: t("Concealed kong"),
    egg: t("Egg"),
    winning: t("Winning tile"),
    flowers: t("Flowers"),
  })[kind];

const face = (code, alt) => h("img", { src: `/static/tiles/${code}.svg`, alt, draggable: "false" });

// A hand's tiles are sized to its width. The oldest browsers have no container units, so it is measured here.
const ruler = new ResizeObserver((hands) => {
  for (const { target, contentRect } of hands.filter(({ contentRect }) => contentRect.width)) {
    // New tiles change the hand's height, which must not be reported in turn.
    ruler.unobserve(target);
    target.style.setProperty("--room", `${contentRect.width}px`);
  }
});
addEventListener("resize", () => document.querySelectorAll(".hand").forEach((hand) => ruler.observe(hand)));

/** Its width is the CSS variable --tile. A joker of stated meaning ("1j=9s") shows that tile in a corner. */
export function tile(code) {
  const [own, meaning] = code.split("=");
  const look = own === "back" ? "back" : isRedFive(own) && "red";
  return h("span.tile", { class: look }, face(faceOf(own), tileName(own)), meaning && tile(meaning));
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
  const isBroken = melds.length > 1 && !compact;
  if (isBroken) {
    const flowers = standing.some(isFlower) ? [parts.pop()] : [];
    parts.splice(melds.length, 0, ...flowers, h("span.line-break"));
  }
  const hand = h(
    "span.hand",
    { class: compact && "compact", style: { "--across": width } },
    h("span.parts", { class: isBroken && "broken" }, parts),
  );
  ruler.observe(hand);
  return hand;
}

/** The deck as a keyboard: a row for each suit, and any red fives beside the last. */
export function tileKeyboard(deck, onpick, { once = false } = {}) {
  const rowOf = (code) => (isRedFive(code) ? "f" : code[1]);
  const rows = ["m", "p", "s", "z", "fj"].map((suits) => deck.filter((code) => suits.includes(rowOf(code))));
  const key = (code) => tileButton(code, { "data-key": `key:${code}`, onclick: () => onpick(code) });
  return h(
    ".keyboard",
    { "data-repeats": !once },
    rows.map((codes) => codes.length > 0 && h(".keys", codes.map(key))),
  );
}

/** Ask for one tile of the deck. Gives undefined if the sheet is closed. */
export const pickTile = (title, deck) => sheet(title, (close) => tileKeyboard(deck, close, { once: true }));

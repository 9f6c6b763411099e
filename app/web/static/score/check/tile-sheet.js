// What one tap on a tile offers: its likeliest names, and its part in the hand.

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { notice, sheet } from "../../core/ui.js";
import { tileName } from "../../views/declared.js";
import { faceOf, isFlower, parseHand } from "../../views/notation.js";
import { outline, photoView, viewAround } from "../../views/photo.js";
import { meldName, pickTile, tileButton, tileRow } from "../../views/tiles.js";

function closeUp({ picture, reading: { size } }, seen) {
  const view = { picture, size, viewBox: viewAround([seen], size, 0.2), label: t("This tile in the photo") };
  return h(".close-up", photoView(view, outline(seen, "own")));
}

/** Gives {tile} for a name, {change} for a function that rearranges the draft, or nothing. */
export function askAboutPiece(draft, piece, deck, possibleMelds) {
  const seen = draft.reading?.tiles[piece.seen];
  const offered = (seen?.choices ?? []).map((choice) => choice.tile).filter((code) => deck.includes(code));
  const twins = deck.filter((code) => faceOf(code) === faceOf(piece.tile) && deck.includes(piece.tile));
  const likeliest = [...new Set([piece.tile, ...twins, ...offered])].filter((code) => code !== "back");
  const why = draft.reading?.second_choices.find(({ numbers }) => piece.doubtful && numbers[0] === seen?.number);
  const sets = possibleMelds
    .map((text) => parseHand(text).melds[0])
    .filter(({ tiles }) => tiles.includes(faceOf(piece.tile)));
  const isWinning = piece === draft.winning;

  return sheet(t("Which tile is this?"), (close) => {
    const name = (code) =>
      tileButton(code, { onclick: () => close({ tile: code }) }, h("small", { "aria-hidden": true }, tileName(code)));
    const another = async () => {
      const code = await pickTile(t("Which tile is this?"), deck);
      if (code) close({ tile: code });
    };
    const action = (selector, change, ...label) => h(selector, { onclick: () => close({ change }) }, label);
    const setButton = (meld) =>
      action("button.chip", () => draft.lay(meld, piece), tileRow(meld.tiles), h("small", meldName(meld.kind)));
    const mayWin = piece.tile !== "back" && !isFlower(piece.tile);
    return [
      why && notice(say(why, "text"), "warning"),
      h(".likeliest", seen && draft.picture && closeUp(draft, seen), likeliest.map(name)),
      h("button", { onclick: another }, icon("tiles"), t("Another tile")),
      h(
        ".row.even",
        mayWin &&
          action(
            "button",
            () => draft.setWinning(isWinning ? null : piece),
            icon("star"),
            isWinning ? t("Not the winning tile") : t("Winning tile"),
          ),
        action("button.danger", () => draft.remove(piece), icon("trash"), t("Remove")),
      ),
      piece.meld && action("button", () => draft.pickUp(piece.meld), t("Put this set back in the hand")),
      !piece.meld &&
        sets.length > 0 &&
        h("fieldset", h("legend", t("Part of a set on the table?")), h(".chips.sets", sets.map(setButton))),
    ];
  });
}

// A few tiles that are in no hand, such as dora indicators, tapped in one by one.

import { fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { say, t } from "../core/language.js";
import { once } from "../core/ui.js";
import { tileName } from "./declared.js";
import { parseTiles } from "./notation.js";
import { pickTile, tileButton } from "./tiles.js";

/** The value is in the notation, or null for no tile. `more` are further answers, put beside the tiles. */
export function someTiles({ setting, value, onchange, deck }, ...more) {
  const row = h(".chips.some-tiles");
  const use = (codes) => {
    draw(codes);
    onchange(codes.join("") || null);
  };
  function draw(codes) {
    const taken = (code, at) =>
      tileButton(code, {
        "aria-label": t("Remove: {what}", { what: tileName(code) }),
        onclick: () => use(codes.filter((_, each) => each !== at)),
      });
    const add = once(async () => {
      const code = await pickTile(say(setting, "name"), deck);
      if (code) use([...codes, code]);
    });
    fill(
      row,
      codes.map(taken),
      codes.length < setting.most &&
        h("button.chip.add", { "data-key": `${setting.id}:add`, onclick: add }, icon("plus"), t("Add a tile")),
      more,
    );
  }
  draw(parseTiles(value ?? ""));
  return row;
}

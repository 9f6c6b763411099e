// What a hand that has not won waits for, and what it should discard.

import { h } from "../core/dom.js";
import { sayFor, t } from "../core/language.js";
import { sayDrawn } from "./sentences.js";
import { tile } from "./tiles.js";

const MOST_DISCARDS = 4;

export const totalText = (verdict, total = verdict.total) => `${total} ${sayFor(total, verdict, "unit_name")}`;

const leftText = ({ left }) => t("{count} left", { count: left });

function worthOf(wait, verdict) {
  if (!wait.win)
    return [h("strong.loss", t("No win")), wait.reasons.map((reason) => h("small", sayDrawn(reason, "text")))];
  const { self_drawn: drawn, on_discard: discard } = wait;
  const differs = drawn?.win && discard && (!discard.win || discard.total !== drawn.total);
  const aside =
    differs &&
    (discard.win ? t("{value} on a discard", { value: totalText(verdict, discard.total) }) : t("self-draw only"));
  return [h("strong", totalText(verdict, wait.total)), aside && h("small", aside)];
}

function counted(entries) {
  const item = (each) => {
    const fails = each.win === false;
    return h("li", { class: fails && "fails" }, tile(each.tile), h("small", fails ? t("No win") : leftText(each)));
  };
  return h("ul.counted", entries.map(item));
}

/** The reasons are those of its first wait, where none of them wins. */
function discardRow({ tile: discard, waits, useful, away, futile }) {
  if (futile) return h("li.row", tile(discard), h("small.grow", t("That leaves only the same tile to wait for.")));
  const why = !away && !waits.some(({ win }) => win) ? waits[0]?.reasons : [];
  return h(
    "li.row",
    tile(discard),
    h("small.then", t("then")),
    h(
      ".grow.worth",
      counted(away ? useful : waits),
      why?.map((reason) => h("small", sayDrawn(reason, "text"))),
    ),
  );
}

/** Until `isValued`, it is not known which sets were claimed, so no wait is called a win. */
export function waitsView(verdict, isValued) {
  const { waits = [], useful = [], discards = [], away } = verdict;
  const card = (title, content) => h("section.card.stack", h("h2", title), content);
  const waitRow = (wait) =>
    h(
      "li.row",
      tile(wait.tile),
      h("span.grow.worth", isValued ? worthOf(wait, verdict) : h("small", t("It depends on the sets."))),
      h("span.badge", leftText(wait)),
    );
  if (discards.length) return card(t("Best discards"), h("ul.waits", discards.slice(0, MOST_DISCARDS).map(discardRow)));
  if (waits.length && !away) return card(t("Waiting for"), h("ul.waits", waits.map(waitRow)));
  return useful.length > 0 && card(t("Tiles that would help"), counted(useful));
}

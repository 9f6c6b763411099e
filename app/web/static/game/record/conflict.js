// What other phones recorded while this one was entering something, and what may become of that.

import { h } from "../../core/dom.js";
import { say, t } from "../../core/language.js";
import { notice } from "../../core/ui.js";
import { entryView } from "../shared/entry-view.js";

/** Gives {content, actions}. `earlier` is {number, add} where the hand that the entry was meant for has ended. */
export function conflictScreen(game, missed, message, { goOn, drop, earlier }) {
  const changeView = ({ added, removed, ...change }) =>
    h(
      "section.card.stack.close",
      h("h3.kicker", say(change, "action_name"), " · ", t("Hand {number}", { number: change.hand })),
      say(change, "terms"),
      removed.map((view) => h("del", say(view, "text"))),
      added.map((view) => entryView(game.players, view, { notes: false })),
    );
  const content = [
    h("h2", t("Another phone was first")),
    missed.length
      ? h(".stack", { role: "alert" }, h("p", t("Yours has not been recorded. Meanwhile:")), missed.map(changeView))
      : notice(message, "error"),
  ];
  const actions = h(
    ".stack.close",
    earlier && h("button", { onclick: earlier.add }, t("Add mine to hand {number}", earlier)),
    h("button", { onclick: goOn }, t("Mine is something else: go on")),
    h("button", { onclick: drop }, t("Mine is the same: back to the game")),
  );
  return { content, actions };
}

// Dice within a hand: rolled here, or read from the table's own.

import { post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { choice, once } from "../../core/ui.js";
import { sayDrawn } from "../../views/sentences.js";
import { die } from "../shared/dice.js";
import { gameRoute } from "../shared/game.js";

function outcomeView(game, { dice, entry, ...said }) {
  const { kind, ...fields } = entry ?? {};
  const label = entry && t("Record: {what}", { what: say(game.kind(kind), "name") });
  return [
    dice.length > 0 && h(".row.thrown", dice.map(die)),
    h("p.ruling", sayDrawn(said, "text")),
    entry && game.link(`/record/${kind}?${new URLSearchParams(fields)}`, ".gold", label),
  ];
}

gameRoute("/dice", (game, { show, signal }) => {
  const frame = { title: t("Dice"), back: game.page() };
  let [wanted] = game.rolls;
  if (!wanted) return show(frame, h("p.muted", t("This game rolls only for the first dealer.")));
  const outcome = h("section.felt.referee.dice", { role: "status" });
  const totals = h(".chips.totals");
  const ask = async (total) =>
    fill(outcome, outcomeView(game, await post(game.url("/rolls"), { roll: wanted.id, total }, { signal })));
  const choose = (chosen) => {
    wanted = chosen;
    const all = Array.from({ length: wanted.most - wanted.least + 1 }, (_, at) => wanted.least + at);
    fill(
      totals,
      all.map((total) => h("button.chip", { onclick: once(() => ask(total)) }, total)),
    );
    fill(outcome, h("p.ruling", say(wanted, "name")));
  };
  const options = game.rolls.map((value) => ({ value, label: say(value, "name") }));
  choose(wanted);
  show(
    frame,
    options.length > 1 && choice({ label: t("What for?"), options, value: wanted, even: true, onchange: choose }),
    outcome,
    h("button.primary", { onclick: once(() => ask()) }, icon("dice"), t("Roll the dice")),
    h("fieldset", h("legend", t("Or tap the total of your own dice")), totals),
  );
});

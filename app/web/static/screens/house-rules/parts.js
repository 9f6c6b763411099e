// The parts of the house rules' form. Each writes into the draft, and then calls `changed`.

import { fill, h, last } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, sayFor, t } from "../../core/language.js";
import { field, select } from "../../core/ui.js";
import { optionsForm, settingControl } from "../../views/forms.js";
import { sayDrawn } from "../../views/sentences.js";
import { isBlank } from "./draft.js";

/** A field, under which its problem is shown. */
export const place = (name, ...content) => h(".placed", { "data-place": name }, content);

/** Not type=number, which would hide a slip such as "1,5" from the server by reading it as empty. */
const numberBox = (value, use, attributes) =>
  h("input.amount", {
    inputmode: "decimal",
    enterkeyhint: "next",
    autocomplete: "off",
    value,
    oninput: ({ target }) => use(target.value),
    ...attributes,
  });

/** A choice of named tables that may also be a table of one's own, such as Jinzhou's classes. */
function ownTable(option, value, onchange) {
  const { choices, named, least, most } = option.own;
  const view = h(".stack.close");
  const numbers = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const options = numbers.map((number) => ({ value: number, label: number ? String(number) : t("Not played") }));
  const use = (chosen) => {
    onchange(chosen);
    draw(chosen);
  };
  function draw(chosen) {
    const table = typeof chosen === "string" ? named[chosen] : chosen;
    const row = (key) => {
      const onchange = (number) => use({ ...table, [key.id]: number });
      return h(".beside", select({ label: say(key, "name"), options, value: table[key.id], onchange }));
    };
    fill(view, settingControl({ ...option, description: null }, chosen, use), choices.map(row));
  }
  draw(value);
  return view;
}

function optionControl(option, value, onchange) {
  if (option.own) return ownTable(option, value, onchange);
  if (option.type !== "number") return settingControl(option, value, onchange);
  const emptied = option.optional ? null : option.default;
  const box = numberBox(value, (typed) => onchange(isBlank(typed) ? emptied : typed), {
    placeholder: emptied ?? t("None"),
  });
  return h(".beside", field(say(option, "name"), box, sayDrawn(option, "description")));
}

export const optionsPart = (game, draft, changed) =>
  optionsForm(game, draft.options, changed, (option, ...rest) => place(option.id, optionControl(option, ...rest)));

const unitOf = (game, multiplies) => (multiplies ? "×" : sayFor(2, game, "unit_name"));

export function valuesPart(game, draft, changed) {
  const row = (pattern) => {
    const use = (typed) => {
      if (isBlank(typed)) delete draft.values[pattern.id];
      else draft.values[pattern.id] = typed;
      changed();
    };
    const box = numberBox(draft.values[pattern.id], use, { placeholder: pattern.value });
    const label = [say(pattern, "name"), pattern.op === "multiply" && " ×"];
    return place(
      `values.${pattern.id}`,
      h(".beside", field(label, box, sayDrawn(pattern, "description"))),
      h("p.idle", { hidden: true }, t("{pattern} is not played with this game's options.", { pattern: label[0] })),
    );
  };
  const how = t("Type your own value over the grey usual one. To drop a pattern, give it 0, or 1 where it multiplies.");
  return [h("p.muted", how), game.patterns.map(row)];
}

/** Pairs that can be changed, added and removed. `boxes` make the input of each column, and `next` a new row. */
function pairsView({ name, rows, heads, boxes, next, addLabel, changed }) {
  const list = h(".stack.close");
  const restructure = (change) => () => {
    change();
    draw();
    changed();
  };
  const add = () => {
    restructure(() => rows.push(next()))();
    [...list.lastChild.querySelectorAll("input")].find(({ value }) => !value).focus();
  };
  const row = (pair, at) => {
    const use = (column) => (typed) => {
      pair[column] = typed;
      changed();
    };
    const label = (head) => ({ "aria-label": t("{what}, row {number}", { what: head, number: at + 1 }) });
    const remove = { ...label(t("Remove")), onclick: restructure(() => rows.splice(at, 1)) };
    const [first, second] = heads.map((head, column) => boxes[column](pair[column], use(column), label(head)));
    return place(`${name}#${at}`, h(".pair-row", first, second, h("button.round", remove, icon("trash"))));
  };
  function draw() {
    const head = h(
      ".pair-row",
      { "aria-hidden": true },
      heads.map((each) => h("small", each)),
    );
    fill(list, rows.length > 0 && head, rows.map(row));
  }
  draw();
  return [list, h("button", { onclick: add }, icon("plus"), addLabel)];
}

export function tablePart(game, table, draft, changed) {
  const view = h(".stack");
  const usual = () => table.rows.map((row) => [...row]);
  function draw(rows) {
    const keep = () => {
      draft.tables[table.id] = rows;
      changed();
    };
    const restart = (fresh) => () => {
      if (fresh) draft.tables[table.id] = fresh;
      else delete draft.tables[table.id];
      draw(fresh ?? usual());
      changed();
    };
    const next = () => [Number.isInteger(Number(last(rows)?.[0])) ? Number(last(rows)[0]) + 1 : 0, ""];
    const pairs = { heads: [unitOf(game), t("Points")], boxes: [numberBox, numberBox], addLabel: t("Add a row") };
    fill(
      view,
      h("p.muted", t("Each row holds up to the next one.")),
      place(`tables.${table.id}`, pairsView({ ...pairs, name: `tables.${table.id}`, rows, next, changed: keep })),
      h(
        ".row.even",
        h("button.quiet", { onclick: restart([[table.rows[0][0], ""]]) }, t("Start empty")),
        h("button.quiet", { onclick: restart(null) }, t("The usual table")),
      ),
    );
  }
  draw(draft.tables[table.id] ?? usual());
  return view;
}

export function bonusesPart(game, draft, changed) {
  const nameBox = (value, use, attributes) =>
    h("input", { value, autocomplete: "off", oninput: ({ target }) => use(target.value), ...attributes });
  return [
    h(
      "p.muted",
      game.bonus_multiplies
        ? t("The winner ticks it, and it multiplies every share by its value.")
        : t("The winner ticks it, and its value is added to the hand's."),
    ),
    pairsView({
      name: "bonuses",
      rows: draft.bonuses,
      heads: [t("Name"), unitOf(game, game.bonus_multiplies)],
      boxes: [nameBox, numberBox],
      next: () => ["", ""],
      addLabel: t("Add a pattern"),
      changed,
    }),
  ];
}

// The set of tiles that is on the table. The server keeps it, for every phone and the table camera.

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, tIn } from "../core/language.js";
import { recall, remember } from "../core/preferences.js";
import { field, listRow, once, sheet } from "../core/ui.js";

export const lessonsPath = (name) => `/more/sets/${encodeURIComponent(name)}`;

export const usualName = () => t("our tiles");

/** Gives the name as it is stored. */
export const putOnTable = async (name) => (await post("/page/table-set", { set: name })).set;

/** The name of a new set as it will be stored, or nothing. An old set's name is given only if the player means it. */
export async function nameForNewSet(typed, meant) {
  const { name, taken } = await get("/page/set-name", { query: { typed } });
  if (!taken || name === meant) return name;
  return sheet(t("That name is taken"), (close) => [
    h("p", t("There is already a set called {name}. Different tiles need a name of their own.", { name })),
    h("button.primary", { onclick: () => close() }, t("Choose another name")),
    h("button", { onclick: () => close(name) }, t("These are the same tiles")),
  ]);
}

/** {names, set, set_problem} */
export async function tableSets(signal) {
  const { sets, ...table } = await get("/api/sets", { signal });
  const names = sets.map(({ name }) => name);
  // In the first release each phone chose its own set. That choice passes to a table that has none.
  if (!table.set && names.includes(recall("set"))) table.set = await putOnTable(recall("set")).catch(() => null);
  remember("set", null);
  return { ...table, names: [...new Set([...names, table.set])].filter(Boolean) };
}

async function chooseSet(mayLeave) {
  const { names, set } = await tableSets();
  return sheet(t("Tiles on the table"), (close) => {
    const choose = (name) => once(async () => close(await putOnTable(name)));
    const row = (name) =>
      listRow({ title: name, hint: name === set && t("In use"), symbol: "tiles", onclick: choose(name) });
    const input = h("input", { maxlength: 40, required: true });
    const start = once(async () => {
      const name = await nameForNewSet(input.value);
      if (name) close(await putOnTable(name));
    });
    const onsubmit = (event) => {
      event.preventDefault();
      start();
    };
    return [
      h(
        "p",
        t("Corrections are remembered for the set on the table, on every phone. Give each of your sets its own name."),
      ),
      names.length > 0 && h(".list", names.map(row)),
      h(
        "form.stack",
        { onsubmit },
        field(t("A name for another set"), input),
        h("button", { type: "submit" }, t("Start this set")),
      ),
      mayLeave && set && h("a.button.quiet", { href: `#${lessonsPath(set)}` }, t("See what it has learnt")),
    ];
  });
}

/** Names the set, and lets the player switch to another or start one. Leaving would lose a hand being checked. */
export function setRow(name, onchange, { mayLeave = false } = {}) {
  const onclick = once(async () => {
    const chosen = await chooseSet(mayLeave);
    if (chosen && chosen !== name) await onchange(chosen);
  });
  const trailing = h("span.badge", tIn("verb", "Change"));
  return h(
    ".list",
    listRow({
      title: t("Tiles on the table"),
      hint: name ?? t("Any ordinary set"),
      symbol: "tiles",
      onclick,
      trailing,
    }),
  );
}

// The form for an entry, built from the fields that its kind declares. The server checks every value.

import { fill, h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { choice, field as labelled, select } from "../../core/ui.js";
import { deckOf } from "../../views/declared.js";
import { settingControl } from "../../views/forms.js";
import { pickTile, tile } from "../../views/tiles.js";
import { patternValue } from "../../views/verdict.js";
import { isHand, strip } from "../shared/entry-view.js";

const named = (players) => players.map((name) => ({ value: name, label: name }));

/** Without `inputmode`, since a phone's number pad may have no minus. */
export function pointsInput(value, onchange) {
  const oninput = ({ target }) => onchange(target.value === "" ? null : Number(target.value));
  return h("input", { type: "number", step: "any", placeholder: "0", value, oninput });
}

function patternsControl({ game, entry, set }) {
  const chosen = entry.patterns ?? [];
  const byId = new Map(game.rules.patterns.map((pattern) => [pattern.id, pattern]));
  const label = (pattern) => `${say(pattern, "name")} (${patternValue(pattern)})`;
  const use = (patterns) => set({ patterns, total: null }, { redraw: true });
  const taken = (id, at) =>
    h(
      "button.chip.taken",
      {
        "aria-label": t("Remove: {what}", { what: label(byId.get(id)) }),
        onclick: () => use(chosen.filter((_, each) => each !== at)),
      },
      label(byId.get(id)),
      icon("close"),
    );
  const open = game.rules.patterns.filter(({ id, repeats }) => repeats || !chosen.includes(id));
  const options = [
    { value: null, label: t("Add a pattern…") },
    ...open.map((pattern) => ({ value: pattern.id, label: label(pattern) })),
  ];
  return h(
    ".stack.close",
    select({
      label: chosen.length ? t("Patterns") : t("Or its patterns"),
      options,
      value: null,
      onchange: (id) => id && use([...chosen, id]),
    }),
    chosen.length > 0 && h(".chips", chosen.map(taken)),
  );
}

/** One player's line in a field that has a value for each. */
function playerLine(name, each, value, change, { pickHand, field }) {
  if (each.type === "number") return h("label.row.even.level", h("strong", name), pointsInput(value, change));
  const choices = each.choices.map((option) => ({ value: option.id, label: say(option, "name") }));
  const options = [
    { value: isHand(value) ? value : null, label: isHand(value) ? t("These tiles") : t("Choose…") },
    ...choices,
  ];
  const list = select({
    label: name,
    options,
    value: value ?? null,
    onchange: (picked) => change(picked, { redraw: true }),
  });
  if (each.type === "choice") return list;
  const tiles = h(
    "button",
    { "aria-label": t("{name}'s tiles", { name }), onclick: () => pickHand({ field: field.id, player: name }) },
    icon("camera"),
    t("Tiles"),
  );
  return h(".stack.close", h(".row.bottom", h(".grow", list), tiles), isHand(value) && strip(value));
}

const BY_TYPE = {
  player({ game, players, field, value, change }) {
    const names = field.also_unseated ? game.state.everyone : players;
    const options = [...named(names), ...(field.required ? [] : [{ value: null, label: t("Nobody") }])];
    return choice({
      label: say(field, "description"),
      options,
      value: value ?? null,
      even: true,
      onchange: (name) => change(name, { redraw: true }),
    });
  },
  text({ field, value, change }) {
    return labelled(say(field, "description"), h("input", { value, oninput: ({ target }) => change(target.value) }));
  },
  choice({ field, value, change }) {
    const options = field.choices.map((each) => ({ value: each.id, label: say(each, "name") }));
    return choice({ label: say(field, "description"), options, value, onchange: change });
  },
  tile({ game, field, value, change }) {
    const pick = async () => {
      const code = await pickTile(
        say(field, "name"),
        deckOf(game.rules).filter((each) => "mpsz".includes(each[1])),
      );
      if (code) change(code, { redraw: true });
    };
    const hint = [
      say(field, "description"),
      field.secret && h("small", t("A face-down tile stays secret until the hand ends.")),
    ];
    return h(
      ".row",
      h("p.grow.lines", hint),
      h("button", { "data-key": field.id, onclick: pick }, value ? tile(value) : t("Choose a tile")),
    );
  },
  by_player(given) {
    const { field, game, inHand } = given;
    const names = field.also_unseated ? game.state.everyone : inHand;
    const values = new Map(Object.entries(given.value ?? {}));
    const line = (name) => {
      const change = (value, how) => {
        if (value === null) values.delete(name);
        else values.set(name, value);
        given.change(Object.fromEntries(values), how);
      };
      return playerLine(name, field.each, values.get(name), change, given);
    };
    return h("fieldset", h("legend", say(field, "description")), h(".stack.close", names.map(line)));
  },
  hand({ field, value, set, pickHand }) {
    return h(
      ".stack.close",
      value && strip(value),
      h(
        ".row.even",
        h("button", { onclick: () => pickHand({ field: field.id }) }, value ? t("Other tiles") : t("Add its tiles")),
        value && h("button", { onclick: () => set({ hand: null }, { redraw: true }) }, t("Without tiles")),
      ),
    );
  },
  facts({ game, players, entry, value, change }) {
    const facts = { ...value };
    const around = { players: players.map((name) => ({ seat: name, name })), deck: deckOf(game.rules) };
    const control = (fact) =>
      settingControl(
        fact,
        facts[fact.id] ?? fact.default,
        (stated) => change({ ...Object.assign(facts, { [fact.id]: stated }) }),
        around,
      );
    const isUseful = (fact) => fact.id in facts || (fact.offered && (fact.type !== "tiles" || entry.hand));
    const offered = game.rules.facts.filter((fact) => !fact.from_log && isUseful(fact));
    // An ordinary fact about a player changes who pays, whatever the tiles were.
    const ofAnyHand = (fact) => fact.type === "seats" || (fact.type === "flag" && !fact.depends_on_tiles);
    const usual = offered.filter((fact) => !fact.rare && ofAnyHand(fact));
    const rare = offered.filter((fact) => !usual.includes(fact));
    return [
      usual.map(control),
      rare.length > 0 &&
        h(
          "details.card",
          { open: rare.some((fact) => fact.offered && facts[fact.id]) },
          h("summary", t("Anything special?")),
          h(".stack", rare.map(control)),
        ),
    ];
  },
};

/** Fields of a win that are alternatives share one control. */
const OF_A_WIN = {
  self_draw: () => null,
  patterns: () => null,
  same_discard: (given) => (given.value || given.inHand.length < given.players.length) && plain(given),
  from({ players, entry, set }) {
    const options = [
      { value: null, label: t("Self-drawn") },
      ...named(players.filter((name) => name !== entry.winner || name === entry.from)),
    ];
    return choice({
      label: t("From whom?"),
      options,
      value: entry.from ?? null,
      even: true,
      onchange: (from) => set({ from, self_draw: !from }),
    });
  },
  total(given) {
    const { entry, field } = given;
    if (entry.hand && !entry.overrule) return null;
    const total = labelled(say(field, "name"), pointsInput(entry.total, given.change));
    return [!entry.patterns?.length && total, patternsControl(given)];
  },
  overrule(given) {
    const change = (overrule) =>
      given.set({ overrule, ...(given.entry.hand && !overrule && { total: null, patterns: null }) }, { redraw: true });
    return plain({ ...given, change });
  },
};

const plain = ({ game, field, value, change }) =>
  settingControl({ ...field, optional: false }, value, change, { deck: deckOf(game.rules) });

/** The changes to an entry that put these tiles where `pickHand` was asked for them. */
export function withTiles(entry, { field, player }, hand) {
  if (player) return { [field]: { ...entry[field], [player]: hand } };
  return { [field]: hand, ...(!entry.overrule && { total: null, patterns: null }) };
}

/**
 * Fill `form` with these fields of `entry`. The context gives the game, the `players` of the hand, those still `inHand`,
 * `set(changes, {redraw})` and `pickHand({field, player?})`.
 */
export function drawFields(form, fields, entry, context) {
  const control = (field) => {
    const build = (entry.kind === "win" && OF_A_WIN[field.id]) || BY_TYPE[field.type] || plain;
    const change = (value, how) => context.set({ [field.id]: value }, how);
    return build({ ...context, field, entry, value: entry[field.id], change });
  };
  fill(form, fields.map(control));
}

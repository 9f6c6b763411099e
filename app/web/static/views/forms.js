// Controls built from what a rule set declares. The server checks every value.

import { fill, h } from "../core/dom.js";
import { say, t } from "../core/language.js";
import { choice, field, select } from "../core/ui.js";
import { allTiles } from "./declared.js";
import { sayDrawn } from "./sentences.js";
import { someTiles } from "./some-tiles.js";
import { pickTile, tile } from "./tiles.js";

const named = (choices) => choices.map((each) => ({ value: each.id, label: say(each, "name") }));
const seated = (players) => players.map((player) => ({ value: player.seat, label: player.name }));
const orNone = (setting, options) => (setting.optional ? [{ value: null, label: t("None") }, ...options] : options);

function numberInput(setting, value, onchange) {
  return h("input", {
    type: "number",
    inputmode: setting.whole ? "numeric" : "decimal",
    min: setting.least,
    max: setting.most,
    step: setting.whole ? 1 : "any",
    placeholder: setting.optional ? t("None") : null,
    value,
    oninput: (event) => onchange(event.target.value === "" ? null : Number(event.target.value)),
  });
}

const CONTROLS = {
  flag({ setting, label, hint, value, onchange }) {
    if (setting.optional) {
      const options = [
        { value: null, label: t("As usual") },
        { value: true, label: t("Yes") },
        { value: false, label: t("No") },
      ];
      return select({ label, hint, options, value, onchange });
    }
    const box = h("input", { type: "checkbox", role: "switch", checked: value, onchange: () => onchange(box.checked) });
    return h("label.switch", h("span.grow", h("strong", label), h("small", hint)), box);
  },
  number({ setting, label, hint, value, onchange }) {
    const emptied = setting.optional ? null : setting.default;
    return field(
      label,
      numberInput(setting, value, (number) => onchange(number ?? emptied)),
      hint,
    );
  },
  numbers({ setting, label, hint, value, onchange }) {
    const numbers = { ...value };
    const row = ({ value: key, label }) => {
      const change = (number) => {
        if (number === null) delete numbers[key];
        else numbers[key] = number;
        onchange({ ...numbers });
      };
      return h("label.row.even", h("span", label), numberInput(setting, numbers[key], change));
    };
    return h("details", h("summary", label), h(".stack", h("small", hint), named(setting.choices).map(row)));
  },
  choice(given) {
    const options = orNone(given.setting, named(given.setting.choices));
    // A house-rules file may hold a table of its own in place of a named one.
    if (!options.some(({ value }) => value === given.value)) options.push({ value: given.value, label: t("Your own") });
    return select({ ...given, options });
  },
  choices: (given) =>
    h("div", choice({ ...given, multiple: true, options: named(given.setting.choices) }), h("small", given.hint)),
  seat: (given) => choice({ ...given, options: orNone(given.setting, seated(given.players)) }),
  seats: (given) =>
    h("div", choice({ ...given, multiple: true, options: seated(given.players) }), h("small", given.hint)),
  tiles: (given) => h("fieldset", h("legend", given.label), someTiles(given), h("small", given.hint)),
  tile({ label, hint, value, onchange, deck }) {
    const pick = async () => {
      const code = await pickTile(label, deck);
      if (!code) return;
      fill(button, tile(code));
      onchange(code);
    };
    const button = h("button", { onclick: pick }, value ? tile(value) : t("Choose a tile"));
    return field(label, button, hint);
  },
};

/** The control for one declared fact or option. `players` are [{seat, name}], for the kinds that name seats. */
export function settingControl(setting, value, onchange, { players = [], deck = allTiles() } = {}) {
  const words = { label: say(setting, "name"), hint: sayDrawn(setting, "description") };
  return CONTROLS[setting.type]({ setting, ...words, value, onchange, players, deck });
}

/** A described rule set's presets and options. It writes what the player changes into `chosen`, by option id. */
export function optionsForm(rules, chosen, onchange = () => {}, controlFor = settingControl) {
  const list = h(".stack.options");
  const control = (option) => {
    const change = (value) => {
      chosen[option.id] = value;
      onchange(chosen);
    };
    return controlFor(option, option.id in chosen ? chosen[option.id] : option.value, change);
  };
  const presets = rules.preset_names.map((each) => ({ label: say(each, "name"), value: rules.presets[each.id] }));
  const usePreset = (preset) => {
    for (const option of rules.options) {
      if (presets.some(({ value }) => option.id in value)) chosen[option.id] = option.default;
    }
    Object.assign(chosen, preset);
    fill(list, rules.options.map(control));
    onchange(chosen);
  };
  const options = [{ label: t("Standard"), value: {} }, ...presets];
  return h(
    ".stack",
    presets.length > 0 && choice({ label: t("Start from"), options, onchange: usePreset }),
    fill(list, rules.options.map(control)),
  );
}

// Starting a game: the rules, the players, the first dealer and the house options.

import { post } from "../../core/api.js";
import { fill, h, last } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { recall, remember } from "../../core/preferences.js";
import { go, route, startSteps } from "../../core/router.js";
import { choice, field, once } from "../../core/ui.js";
import { describeRules, listRules, rulesTitle } from "../../views/declared.js";
import { optionsForm } from "../../views/forms.js";
import { rulesList } from "../../views/rules-list.js";
import { pointsInput } from "../record/fields.js";
import { listGames } from "../shared/current.js";
import { die } from "../shared/dice.js";
import { dateText } from "../shared/entry-view.js";
import { gamePage } from "../shared/game.js";

const USUAL_PLAYERS = 4;

function rollsView({ rolls, dealer, ...said }) {
  const roll = ([name, dice]) =>
    h("li", { class: name === dealer && "highest" }, h("span.row", dice.map(die)), h("bdi", name));
  return h(
    ".felt.stack.close.centred",
    rolls.map((round) => h("ul.rolls", Object.entries(round).map(roll))),
    h("p", say(said, "text")),
  );
}

function unusedName(games) {
  const today = dateText(Date.now(), { weekday: "short", month: "short", day: "numeric" });
  let name = today;
  for (let count = 2; games.some((game) => game.name === name); count++) name = `${today} (${count})`;
  return name;
}

/** What this phone last chose, less anything that the house rules have since dropped. */
function lastOptions(rules) {
  const chosen = Object.entries(recall(`options.${rules.id}`, {}));
  return Object.fromEntries(chosen.filter(([id]) => rules.options.some((option) => option.id === id)));
}

function optionsCard(rules, chosen) {
  const note = h("small");
  const count = () => {
    const changed = rules.options.filter(
      ({ id, value }) => id in chosen && JSON.stringify(chosen[id]) !== JSON.stringify(value),
    );
    fill(note, changed.length ? t("{count} changed", { count: changed.length }) : t("The usual rules"));
  };
  count();
  return h("details.card", h("summary", h("span.grow", t("House options")), note), optionsForm(rules, chosen, count));
}

function playersStep(rules, games) {
  const typed = [...recall("players", [])];
  const usual = [typed.length, USUAL_PLAYERS, last(rules.players)].find((count) => rules.players.includes(count));
  const setup = { count: usual, dealer: 0, name: unusedName(games), each: null, own: [], options: lastOptions(rules) };
  const names = () =>
    Array.from({ length: setup.count }, (_, at) => typed[at]?.trim() || t("Player {number}", { number: at + 1 }));

  const start = once(async () => {
    const players = names();
    const { name } = await post("/api/games", {
      name: setup.name,
      rules: rules.id,
      options: setup.options,
      players: [...players.slice(setup.dealer), ...players.slice(0, setup.dealer)],
      starting_points: Object.fromEntries(players.map((player, at) => [player, setup.own[at] ?? setup.each ?? 0])),
    });
    remember("players", typed.slice(0, setup.count));
    remember(`options.${rules.id}`, setup.options);
    go(gamePage(name), { replace: true });
  });

  return ({ show, steps }) => {
    const [seats, dealers, starts] = [h(".names"), h("div"), h(".stack.close")];
    const dice = h("div", { role: "status" });
    const drawNamed = () => {
      const options = names().map((label, value) => ({ value, label }));
      fill(
        dealers,
        choice({
          label: t("Who deals first?"),
          options,
          value: setup.dealer,
          even: true,
          onchange: (at) => (setup.dealer = at),
        }),
      );
      const own = (name, at) =>
        h(
          "label.row.even.level",
          h("span", name),
          Object.assign(
            pointsInput(setup.own[at], (value) => (setup.own[at] = value)),
            { placeholder: setup.each ?? 0 },
          ),
        );
      fill(starts, names().map(own));
    };
    const drawSeats = () => {
      const input = (_, at) => {
        const oninput = ({ target }) => {
          typed[at] = target.value;
          drawNamed();
        };
        const label = t("Player {number}", { number: at + 1 });
        return h("input", {
          "aria-label": label,
          placeholder: label,
          value: typed[at],
          autocomplete: "off",
          autocapitalize: "words",
          oninput,
        });
      };
      fill(seats, names().map(input));
      drawNamed();
    };
    const recount = (count) => {
      Object.assign(setup, { count, dealer: 0 });
      fill(dice);
      drawSeats();
    };
    const roll = once(async () => {
      const rolled = await post("/api/dice", { players: names(), rules: rules.id });
      setup.dealer = rolled.seat;
      fill(dice, rollsView(rolled));
      drawNamed();
    });
    const startAll = (value) => {
      setup.each = value;
      drawNamed();
    };
    const counts = rules.players.map((value) => ({ value, label: String(value) }));
    drawSeats();
    show(
      {
        title: rulesTitle(rules),
        back: steps.back,
        actions: h("button.primary", { onclick: start }, t("Start the game")),
      },
      counts.length > 1 &&
        choice({ label: t("How many play?"), options: counts, value: setup.count, onchange: recount }),
      h(
        "fieldset",
        h(
          "legend",
          t("Who plays?"),
          " ",
          h("small", rules.clockwise ? t("In turn, going to the left.") : t("In turn, going to the right.")),
        ),
        seats,
      ),
      h(".stack.close", dealers, h("button", { onclick: roll }, icon("dice"), t("Roll the dice for it")), dice),
      optionsCard(rules, setup.options),
      h(
        "details.card",
        h("summary", t("Starting points")),
        h(".stack", field(t("Everyone starts with"), pointsInput(setup.each, startAll)), starts),
      ),
      field(
        t("Name of this game"),
        h("input", { value: setup.name, autocomplete: "off", oninput: ({ target }) => (setup.name = target.value) }),
      ),
    );
  };
}

route("/games/new", async (screen) => {
  const [known, games] = await Promise.all([listRules(), listGames(screen.signal)]);
  startSteps(screen, ({ show, steps }) => {
    const link = ({ id }) => ({ onclick: once(async () => steps.push(playersStep(await describeRules(id), games))) });
    show({ title: t("Which game do you play?"), back: "/games" }, rulesList(known, link));
  });
});

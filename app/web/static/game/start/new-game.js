// Starting a game: the rules, the players, the stake, the first dealer and the house options.

import { get, post } from "../../core/api.js";
import { fill, h, last } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { recall, remember } from "../../core/preferences.js";
import { go, resumable, route, startSteps } from "../../core/router.js";
import { chip, choice, field, listRow, notice, once, toast } from "../../core/ui.js";
import { finish, unfinished } from "../../core/unfinished.js";
import { describeRules, listRules, rulesTitle } from "../../views/declared.js";
import { optionsForm } from "../../views/forms.js";
import { rulesList } from "../../views/rules-list.js";
import { pointsInput } from "../record/fields.js";
import { listGames } from "../shared/current.js";
import { die } from "../shared/dice.js";
import { dateText } from "../shared/entry-view.js";
import { gamePage } from "../shared/game.js";
import { moneyInput, readMoney, stakeField } from "../shared/money.js";
import { isSameName, offeredNames } from "../shared/people.js";

const USUAL_PLAYERS = 4;
const FIRST_COUNTS_UP_TO = 6;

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

/** What makes a new game just like the last. */
function likeBefore({ players, options, starting_points: points }) {
  const isAlike = typeof points === "number";
  return { options, each: (isAlike && points) || null, own: isAlike ? [] : players.map((name) => points[name]) };
}

/** `before` is the game last played, whose players are filled in. If it `isAgain`, so is all the rest. */
function playersStep(rules, { games, people, before }, isAgain = false) {
  const { typed } = unfinished(`players ${isAgain}`, { typed: [...(before?.players ?? [])] });
  const named = unfinished("name", { name: unusedName(games) });
  const mostSeats = last(rules.players);
  const mayPlay = (count) => rules.players.includes(count) || (count > mostSeats && count <= rules.most_players);
  const setup = unfinished(`setup ${rules.id} ${isAgain}`, {
    count: [typed.length, USUAL_PLAYERS, mostSeats].find(mayPlay),
    dealer: 0,
    // Points are worth very different sums in different games.
    stake: before?.rules === rules.id && before.stake ? String(before.stake) : "",
    ...(isAgain ? likeBefore(before) : { options: lastOptions(rules), each: null, own: [] }),
  });
  const names = () =>
    Array.from({ length: setup.count }, (_, at) => typed[at]?.trim() || t("Player {number}", { number: at + 1 }));
  const seated = () => names().slice(0, mostSeats);

  const start = once(async () => {
    const players = names();
    const { name } = await post("/api/games", {
      name: named.name,
      rules: rules.id,
      options: setup.options,
      players: [...seated().slice(setup.dealer), ...players.slice(0, setup.dealer), ...players.slice(mostSeats)],
      stake: readMoney(setup.stake),
      starting_points: Object.fromEntries(players.map((player, at) => [player, setup.own[at] ?? setup.each ?? 0])),
    });
    finish();
    remember(`options.${rules.id}`, setup.options);
    go(gamePage(name), { replace: true });
  });

  return ({ show, steps }) => {
    const [seats, dealers, starts] = [h(".names"), h("div"), h(".stack.close")];
    const [counter, known, dice] = [h("div"), h(".chips"), h("div", { role: "status" })];
    const placeOf = (name) => names().findIndex((each) => isSameName(each, name));
    /** Takes a name out, or puts it in the first empty place, which may be a further one. */
    const toggle = (name) => () => {
      const empty = names().findIndex((_, at) => !typed[at]?.trim());
      if (placeOf(name) >= 0) typed[placeOf(name)] = "";
      else if (empty >= 0) typed[empty] = name;
      else if (mayPlay(setup.count + 1)) typed[setup.count++] = name;
      else toast(t("Every place is taken; tap a name to take it out first."));
      fill(dice);
      drawSeats();
    };
    const drawNamed = () => {
      fill(
        known,
        people.map((name) => chip(name, placeOf(name) >= 0, toggle(name), `person:${name}`)),
      );
      const options = seated().map((label, value) => ({ value, label }));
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
      const counts = Array.from(
        { length: Math.max(FIRST_COUNTS_UP_TO, mostSeats, setup.count + 1) },
        (_, at) => at + 1,
      );
      const options = counts.filter(mayPlay).map((value) => ({ value, label: String(value) }));
      fill(
        counter,
        options.length > 1 && choice({ label: t("How many play?"), options, value: setup.count, onchange: recount }),
        setup.count > mostSeats &&
          h("small", t("The first four begin. A dealer who loses the deal gives the seat to the first who waits.")),
      );
      fill(seats, names().map(input));
      drawNamed();
    };
    const recount = (count) => {
      Object.assign(setup, { count, dealer: 0 });
      fill(dice);
      drawSeats();
    };
    const roll = once(async () => {
      const rolled = await post("/api/dice", { players: seated(), rules: rules.id });
      setup.dealer = rolled.seat;
      fill(dice, rollsView(rolled));
      drawNamed();
    });
    const startAll = (value) => {
      setup.each = value;
      drawNamed();
    };
    drawSeats();
    show(
      {
        title: rulesTitle(rules),
        back: steps.back,
        actions: h("button.primary", { onclick: start }, t("Start the game")),
      },
      isAgain && before.note && notice(say(before, "note"), "warning"),
      counter,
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
      people.length > 0 && h("fieldset", h("legend", t("Tap a name to put it in or take it out")), known),
      stakeField(moneyInput(setup.stake, { placeholder: "0", oninput: ({ target }) => (setup.stake = target.value) })),
      h(".stack.close", dealers, h("button", { onclick: roll }, icon("dice"), t("Roll the dice for it")), dice),
      optionsCard(rules, setup.options),
      h(
        "details.card",
        h("summary", t("Starting points")),
        h(".stack", field(t("Everyone starts with"), pointsInput(setup.each, startAll)), starts),
      ),
      field(
        t("Name of this game"),
        h("input", { value: named.name, autocomplete: "off", oninput: ({ target }) => (named.name = target.value) }),
      ),
    );
  };
}

route("/games/new", async (screen) => {
  const { signal } = screen;
  // An earlier game that cannot be opened must not stop a new one.
  const [known, games, people] = await Promise.all([
    listRules(),
    listGames(signal),
    offeredNames(signal).catch(() => []),
  ]);
  const before = games.length ? await get("/api/last-time", { signal }).catch(() => null) : null;
  const stepFor = (note) => {
    const step = async (own) => playersStep(await describeRules(note.id), { games, people, before }, note.isAgain)(own);
    return resumable(step, { note });
  };
  const first = ({ show, steps }) => {
    const open = (id, isAgain) => () => steps.push(stepFor({ id, isAgain }));
    const again = (rules) => {
      const hint = [rulesTitle(rules), before.players.join(", ")].join(" · ");
      return h(
        ".list",
        listRow({ title: t("Same as last time"), hint, symbol: "undo", onclick: open(rules.id, true) }),
      );
    };
    show(
      { title: t("Which game do you play?"), back: "/games" },
      known.rules.filter(({ id }) => id === before?.rules).map(again),
      rulesList(known, ({ id }) => ({ onclick: open(id) })),
    );
  };
  startSteps(screen, resumable(first, { reopen: stepFor }));
});

// Who is in a running game: a new name, a late arrival, an early leaver, and a change of seats.

import { fill, h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t, tIn } from "../../core/language.js";
import { chip, field, listRow, notice, once, sheet, sheetForm } from "../../core/ui.js";
import { totalText } from "../shared/entry-view.js";
import { gameRoute } from "../shared/game.js";
import { isSameName, offeredNames } from "../shared/people.js";

const HERE = "/players";

const presentIn = ({ players, waiting }) => [...players, ...waiting];
const leftFrom = (state) => state.everyone.filter((name) => !presentIn(state).includes(name));

/**
 * It is made to the game as it stood when its sheet was opened, so that two phones do not both make it.
 * After a refusal, the player tries again knowing how it stands.
 */
function changer(game) {
  let expect = game.state.revision;
  return (entry) =>
    game.commit({ do: "record", entry, expect }, HERE).catch((error) => {
      if (error.status) expect = undefined;
      throw error;
    });
}

const nameInput = (value) => h("input", { value, autocomplete: "off", autocapitalize: "words" });

/** A box for a name, with some to pick by a tap. */
function nameChooser(label, names) {
  const [input, chips] = [nameInput(), h(".chips")];
  const pick = (name) => () => {
    input.value = name;
    draw();
  };
  const draw = () =>
    fill(
      chips,
      names.map((name) => chip(name, isSameName(name, input.value), pick(name), name)),
    );
  input.addEventListener("input", draw);
  draw();
  return { input, view: h(".stack.close", field(label, input), chips) };
}

function renameSheet(game, player) {
  const [change, input] = [changer(game), nameInput(player)];
  sheet(t("Rename {name}", { name: player }), () =>
    sheetForm(
      t("Rename"),
      () => change({ kind: "rename", player, name: input.value }),
      field(t("New name"), input, t("It changes in the hands already played too.")),
    ),
  );
  input.focus();
  input.select();
}

function substituteSheet(game, player, away) {
  const { state } = game;
  const change = changer(game);
  const { input, view } = nameChooser(t("Who takes the seat?"), [...state.waiting, ...away]);
  const takesOver = h("input", { type: "checkbox", role: "switch", checked: !state.seats_may_change });
  const hint = t("Otherwise {name} keeps them, and the newcomer has their own.", { name: player });
  sheet(t("Give away {name}'s seat", { name: player }), () =>
    sheetForm(
      t("Change a player"),
      () => change({ kind: "substitute", player, newcomer: input.value, take_over: takesOver.checked }),
      view,
      state.seats_may_change
        ? h("label.switch", h("span.grow", h("strong", t("Take over the points")), h("small", hint)), takesOver)
        : h("p.muted", t("The seat's points pass to the newcomer.")),
    ),
  );
}

function joinSheet(game, away) {
  const change = changer(game);
  const { input, view } = nameChooser(t("Who joins?"), away);
  sheet(t("Add a player"), () => sheetForm(t("Add"), () => change({ kind: "join", newcomer: input.value }), view));
}

function reseatSheet(game) {
  const { state, rules } = game;
  const [change, chips] = [changer(game), h(".chips.even")];
  let order = [];
  const toggle = (name) => () => {
    order = order.includes(name) ? order.filter((each) => each !== name) : [...order, name];
    draw();
  };
  const button = (name) => {
    const at = order.indexOf(name);
    const place = at < 0 ? "\u00a0" : at === 0 ? tIn("badge", "Dealer") : at + 1;
    return chip([h("span.label", name), h("small", place)], at >= 0, toggle(name), name);
  };
  const save = () => change({ kind: "reseat", players: order });
  const way = rules.clockwise ? t("In turn, going to the left.") : t("In turn, going to the right.");
  const legend = h("legend", t("Tap the next dealer, and then the others."), " ", h("small", way));
  const form = sheetForm(t("Change seats"), save, h("fieldset", legend, chips));
  function draw() {
    fill(chips, presentIn(state).map(button));
    form.lastChild.disabled = order.length < state.players.length;
  }
  draw();
  sheet(t("Change seats"), () => form);
}

function playerSheet(game, player, away) {
  const { state } = game;
  const change = changer(game);
  sheet(player, (close) => {
    const row = (title, symbol, open) => {
      const onclick = () => {
        close();
        open();
      };
      return listRow({ title, symbol, onclick });
    };
    const direct = (title, symbol, entry) => listRow({ title, symbol, onclick: once(() => change(entry)) });
    const isPresent = presentIn(state).includes(player);
    return h(
      ".list",
      row(t("Rename"), "edit", () => renameSheet(game, player)),
      state.players.includes(player) &&
        row(t("Give the seat to someone else"), "players", () => substituteSheet(game, player, away)),
      state.seats_may_change &&
        (isPresent
          ? direct(t("Leave the table"), "close", { kind: "leave", player })
          : direct(t("Come back"), "plus", { kind: "join", newcomer: player })),
    );
  });
}

/** Under the seats of a scoreboard: those who wait, the next to sit down first, and those who have left. */
export function benchView({ state }) {
  const firsts = state.standings.filter(({ place }) => place === 1).map(({ player }) => player);
  const hasWon = (name) => state.over && firsts.includes(name) && firsts.length < state.standings.length;
  const person = (name) =>
    h(
      "span",
      h("bdi", name),
      " ",
      h("span.number", totalText(state.totals[name])),
      hasWon(name) && h("span.mark", tIn("of a game", "Winner")),
    );
  const line = (label, names) => names.length > 0 && h("p.paid.bench", h("span.muted", label), names.map(person));
  return [line(t("Waiting"), state.waiting), line(tIn("the table", "Left"), leftFrom(state))];
}

gameRoute(HERE, async (game, { show, signal }) => {
  const known = await offeredNames(signal);
  const connection = game.watch(signal, draw);
  function draw() {
    const { state } = game;
    const strangers = known.filter((name) => !state.everyone.some((each) => isSameName(each, name)));
    const away = [...leftFrom(state), ...strangers];
    const row = (name) =>
      listRow({
        title: name,
        hint: name === state.dealer && tIn("badge", "Dealer"),
        trailing: [h("span.number", totalText(state.totals[name])), icon("next")],
        onclick: () => playerSheet(game, name, away),
      });
    const section = (title, names) =>
      names.length > 0 && h("section.stack.close", h("h2.kicker", title), h(".list", names.map(row)));
    show(
      {
        title: tIn("of a game", "Players"),
        back: game.page(),
        tools: state.can_undo && game.link("/undo", ".quiet", icon("undo"), t("Undo")),
      },
      connection,
      state.over && notice(`${t("Game over")} · ${say(state, "over_because")}`),
      state.in_play.length > 0 && notice(t("A hand is in play. Until it ends, only a name can change.")),
      section(t("At the table"), state.players),
      section(t("Waiting"), state.waiting),
      state.waiting.length > 0 && h("small", t("A dealer who loses the deal gives the seat to the first who waits.")),
      section(tIn("the table", "Left"), leftFrom(state)),
      h(
        ".row.even",
        state.seats_may_change &&
          h("button", { onclick: () => joinSheet(game, away) }, icon("plus"), t("Add a player")),
        h("button", { onclick: () => reseatSheet(game) }, t("Change seats")),
      ),
    );
  }
  draw();
});

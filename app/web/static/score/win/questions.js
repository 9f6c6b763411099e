// The questions that the server found to matter, and the rare facts that a rule set declares.

import { h } from "../../core/dom.js";
import { say, t, tIn } from "../../core/language.js";
import { chip, choice, sheet } from "../../core/ui.js";
import { deckOf, handTilesOf } from "../../views/declared.js";
import { settingControl } from "../../views/forms.js";
import { parseHand } from "../../views/notation.js";
import { nameOf } from "../../views/seats.js";
import { someTiles } from "../../views/some-tiles.js";
import { meldName, tileButton, tileRow } from "../../views/tiles.js";

const group = (question, selector, ...buttons) =>
  h("fieldset", h("legend", say(question, "question")), h(selector, buttons));

function winningTile(win, question, changed) {
  const button = ({ given: { win_tile: code } }) =>
    tileButton(code, {
      "aria-pressed": win.said.win_tile === code,
      "data-key": `won:${code}`,
      onclick: () => changed(() => (win.said.win_tile = code)),
    });
  return group(question, ".chips.tile-choices", question.answers.map(button));
}

/** A chip for each set. Every answer is a whole choice of sets, so a tap moves to the nearest answer that agrees. */
function laidSets(win, question, changed) {
  const answers = question.answers.map(({ given: { melds } }) => {
    const texts = melds.match(/[[({].*?[\])}]/g) ?? [];
    // Two like sets need two chips.
    return {
      melds,
      sets: texts.map((text, at) => `${text}#${texts.slice(0, at).filter((each) => each === text).length}`),
    };
  });
  const inAll = (set) => answers.every(({ sets }) => sets.includes(set));
  const optional = [...new Set(answers.flatMap(({ sets }) => sets))].filter((set) => !inAll(set));
  const chosen = answers.find(({ melds }) => melds === win.said.melds);
  const held = (answer, set) => Boolean(answer?.sets.includes(set));
  const distance = (answer) => optional.filter((set) => held(answer, set) !== held(chosen, set)).length;
  const choose = (answer) => changed(() => (win.said.melds = answer.melds));
  const setChip = (set) => {
    const [nearest] = answers
      .filter((answer) => held(answer, set) !== held(chosen, set))
      .sort((a, b) => distance(a) - distance(b));
    const [{ kind, tiles }] = parseHand(set).melds;
    const label = [tileRow(tiles), (kind !== "exposed" || tiles.length > 3) && h("small", meldName(kind))];
    return chip(label, held(chosen, set), () => choose(nearest), `set:${set}`);
  };
  const none = answers.find(({ sets }) => sets.every(inAll));
  return group(
    question,
    ".chips.sets",
    none && chip(tIn("answer", "None"), chosen === none, () => choose(none), "set:none"),
    optional.map(setChip),
  );
}

/** An ordinary fact starts on its usual answer, so it costs no tap. */
function ordinaryFact(win, question, changed) {
  const fact = win.flow.rules.facts.find(({ id }) => id === question.id);
  const players = win.flow.players();
  const valueOf = (answer) => answer.given.facts[fact.id];
  const usual = question.required ? undefined : question.answers.find(({ assumed }) => assumed);
  const shared = {
    label: say(question, "question"),
    value: fact.id in win.facts ? win.facts[fact.id] : usual && valueOf(usual),
    onchange: (value) => changed(() => win.state(fact.id, value)),
  };
  if (fact.repeats) return seatList(win, fact, shared);
  if (fact.type === "tiles") return indicators(win, fact, shared);
  if (fact.type === "seats") {
    const named = new Set(question.answers.flatMap(valueOf));
    const options = players
      .filter(({ seat }) => named.has(seat))
      .map(({ seat, name }) => ({ value: seat, label: name }));
    return choice({ ...shared, options, multiple: true, even: true });
  }
  const names = (answer) =>
    [valueOf(answer) ?? []]
      .flat()
      .map((seat) => nameOf(players, seat))
      .join(", ") || t("Nobody");
  const label = (answer) => (fact.type.startsWith("seat") ? names(answer) : say(answer, "label"));
  const options = question.answers.map((answer) => ({ value: valueOf(answer), label: label(answer) }));
  return choice({ ...shared, options });
}

/** Those in the photo are only offered, since any stray tile may lie as an indicator does. */
function indicators(win, fact, { label, value, onchange }) {
  const isOpen = !(fact.id in win.facts);
  const seen = isOpen && win.inPhoto(fact);
  const offer = seen && chip([tileRow(seen), h("small", t("As in the photo"))], false, () => onchange(seen));
  const none = !value && chip(tIn("answer", "None"), !isOpen, () => onchange(null), `${fact.id}:none`);
  const row = someTiles({ setting: fact, value, onchange, deck: handTilesOf(win.flow.rules) }, none);
  if (offer) row.prepend(offer);
  return h("fieldset", h("legend", label), row, h("small", say(fact, "description")));
}

/** Seats in order, where one may be named twice: each tap adds a name. */
function seatList(win, fact, { label, value, onchange }) {
  const players = win.flow.players();
  const add = ({ seat, name }) => chip(`+ ${name}`, false, () => onchange([...value, seat]), `${fact.id}:${seat}`);
  return h(
    "fieldset",
    h("legend", label, " ", value.map((seat) => nameOf(players, seat)).join(", ")),
    h(
      ".chips",
      chip(t("Nobody"), !value.length, () => onchange([]), `${fact.id}:none`),
      players.map(add),
    ),
    h("small", say(fact, "description")),
  );
}

/** `changed(change)` makes a change to the win and asks the server again. */
export function questionViews(win, changed, questions = [...win.questions.values()]) {
  const views = { win_tile: winningTile, melds: laidSets };
  return questions.map((question) => {
    const view = (question.kind === "hand" ? views[question.id] : ordinaryFact)(win, question, changed);
    view.classList.add("question");
    view.classList.toggle("open-question", win.unanswered.includes(question));
    return view;
  });
}

function askValue(fact, win) {
  const options = (close) =>
    fact.choices.map((each) => h("button", { onclick: () => close(each.id) }, say(each, "name")));
  return sheet(say(fact, "name"), (close) => {
    if (fact.type === "choice") return [h("p", say(fact, "description")), options(close)];
    let value;
    const around = { players: win.flow.players(), deck: deckOf(win.flow.rules) };
    const control = settingControl(fact, fact.default, (chosen) => (value = chosen), around);
    return [control, h("button.primary", { onclick: () => close(value) }, t("Done"))];
  });
}

export function rareFacts(win, changed) {
  const { rules, inGame } = win.flow;
  const offered = rules.facts.filter(
    (fact) => fact.rare && fact.offered && win.allows(fact) && !(inGame && fact.from_log),
  );
  const valueText = (fact) => {
    const word = (value) =>
      fact.choices
        ? say(
            fact.choices.find(({ id }) => id === value),
            "name",
          )
        : nameOf(win.flow.players(), value);
    return [win.facts[fact.id]].flat().map(word).join(", ");
  };
  const toggle = async (fact) => {
    if (fact.id in win.facts) return changed(() => win.forget(fact.id));
    const value = fact.type === "flag" ? !fact.default : await askValue(fact, win);
    if (value != null) changed(() => win.state(fact.id, value));
  };
  const factChip = (fact) => {
    const stated = fact.id in win.facts;
    const label = [say(fact, "name"), stated && fact.type !== "flag" && h("small", valueText(fact))];
    return Object.assign(
      chip(label, stated, () => toggle(fact), `fact:${fact.id}`),
      { title: say(fact, "description") },
    );
  };
  return (
    offered.length > 0 && h("fieldset.rare", h("legend", t("Anything special?")), h(".chips", offered.map(factChip)))
  );
}

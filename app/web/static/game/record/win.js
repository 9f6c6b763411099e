// A win in a game: the score flow, with what the log knows, ending in an entry.

import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t, tIn } from "../../core/language.js";
import { choice, listRow } from "../../core/ui.js";
import { scoreHand } from "../../score/flow.js";
import { SELF_DRAWN } from "../../score/win/win-state.js";
import { nameOf } from "../../views/seats.js";
import { patternsView } from "../../views/verdict.js";
import { gameRoute, winnersOf } from "../shared/game.js";
import { Proposal } from "./proposal.js";

const BY_WORD = ["same_discard", "total", "facts"];

/**
 * The context of the score flow. `hand` gives its {number, dealer, out} and any `earlier` entries not yet recorded;
 * `shared` says that the win is known to be on the last winner's tile. `planFor(entry)` gives a Proposal's plan.
 */
export function winContext(game, hand, { planFor, verb, shared = false }) {
  const seated = game.seated(hand.dealer);
  const name = (seat) => (seat ? nameOf(seated, seat) : null);
  const withNames = (facts) => {
    const namesSeats = (id) => game.rules.facts.find((fact) => fact.id === id).type.startsWith("seat");
    const named = (value) => (Array.isArray(value) ? value.map(name) : name(value));
    return Object.fromEntries(Object.entries(facts).map(([id, value]) => [id, namesSeats(id) ? named(value) : value]));
  };
  let mayShare = false;
  let sameDiscard = shared || undefined;
  const mustAsk = () => mayShare && sameDiscard === undefined;

  const entryOf = (win) => ({
    kind: "win",
    winner: name(win.winner),
    ...(win.from === SELF_DRAWN ? { self_draw: true } : { from: name(win.from) }),
    same_discard: shared || (mayShare && sameDiscard),
    hand: win.verdict?.hand_to_record ?? win.hand,
    facts: withNames(win.facts),
  });
  const propose = (steps, entry, plan) =>
    steps.push(new Proposal(game, { verb, out: hand.out, guided: true, ...planFor(entry), ...plan }).step);
  const overrule = (win, steps) =>
    propose(steps, { ...entryOf(win), overrule: true }, { title: () => t("The table's ruling"), fields: ["total"] });

  return {
    rules: game.rules,
    inGame: true,
    title: () => t("Score a win"),
    players: () =>
      seated.map((player) => ({
        ...player,
        hint: player.name === hand.dealer && tIn("badge", "Dealer"),
        out: hand.out.includes(player.name),
      })),
    async judge({ winner, discarder, self_draw: _, facts, ...tiles }, signal) {
      const people = {
        winner: name(winner),
        discarder: name(discarder),
        facts: withNames(facts),
        same_discard: Boolean(sameDiscard),
      };
      const when = { number: hand.number, revision: game.state.revision, earlier: hand.earlier ?? [] };
      const verdict = await post(game.url("/verdict", "/page"), { ...tiles, ...people, ...when }, { signal });
      mayShare = verdict.may_share;
      return verdict;
    },
    captureExtras(steps) {
      const onclick = () =>
        propose(steps, { kind: "win", same_discard: shared }, { title: () => t("Win without tiles"), fields: BY_WORD });
      return h(
        ".list",
        listRow({ title: t("Win without tiles"), hint: t("Give its total or its patterns"), symbol: "edit", onclick }),
      );
    },
    winExtras(win, changed) {
      const options = [
        { value: true, label: t("The same one") },
        { value: false, label: t("A later one") },
      ];
      const onchange = (same) => changed(() => (sameDiscard = same));
      const ask =
        mayShare &&
        !shared &&
        choice({
          label: t("The same discard that {name} won on?", { name: hand.out.at(-1) }),
          options,
          value: sameDiscard,
          even: true,
          onchange,
        });
      if (ask) ask.classList.add("question", ...(mustAsk() ? ["open-question"] : []));
      return ask;
    },
    underWin: (win, steps) => [
      win.verdict.patterns.length > 0 && patternsView(win.verdict, seated),
      h("button.quiet", { onclick: () => overrule(win, steps) }, t("Overrule this score")),
    ],
    noWinExtras(win, steps) {
      const falseWin = () =>
        propose(steps, { kind: "false_win", player: name(win.winner) }, { title: () => t("False win") });
      return h(
        ".list",
        listRow({
          title: t("False win"),
          hint: t("Record that it was called wrongly"),
          symbol: "close",
          onclick: falseWin,
        }),
        listRow({
          title: t("The table allows the win"),
          hint: t("The history marks it as overruled"),
          symbol: "check",
          onclick: () => overrule(win, steps),
        }),
      );
    },
    finish: {
      label: () => (mustAsk() ? t("The same discard that {name} won on?", { name: hand.out.at(-1) }) : verb()),
      ready: () => !mustAsk(),
      run(win, steps) {
        // The log may yet change the value, as when the win robs a recorded kong. Then it is shown first.
        const direct = ({ added }) => added.some(({ result }) => result?.total === win.verdict.total);
        propose(steps, entryOf(win), { title: () => t("Score a win"), fields: [], direct });
      },
    },
  };
}

/** With `shared` in the query, it is a further win on the discard that ended the last hand. */
gameRoute("/win", (game, screen) => {
  const { state } = game;
  const shared = Boolean(screen.query.shared && state.latest);
  const hand = shared
    ? { ...state.latest, out: winnersOf(state.latest.entries) }
    : { number: state.hand, dealer: state.dealer, out: state.winners };
  const context = winContext(game, hand, {
    shared,
    verb: () => t("Record"),
    planFor: (entry) => ({ action: { do: "record", entry } }),
  });
  const winner = game.seated(hand.dealer).find(({ name }) => name === screen.query.winner)?.seat;
  scoreHand(screen, { ...context, winner, back: game.page() });
});

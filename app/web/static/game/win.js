// A win in a game: the score flow, with what the log knows, ending in an entry.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { choice, listRow } from "../core/ui.js";
import { scoreHand } from "../score/flow.js";
import { nameOf } from "../score/seats.js";
import { patternsView } from "../score/verdict-view.js";
import { SELF_DRAWN } from "../score/win-state.js";
import { gameRoute, winnersOf } from "./game.js";
import { Proposal } from "./proposal.js";
import { s } from "./strings.js";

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
    propose(steps, { ...entryOf(win), overrule: true }, { title: () => s.tableRules, fields: ["total"] });

  return {
    rules: game.rules,
    inGame: true,
    title: () => s.recordWin,
    players: () =>
      seated.map((player) => ({
        ...player,
        hint: player.name === hand.dealer && s.dealer,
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
        propose(steps, { kind: "win", same_discard: shared }, { title: () => s.noTiles, fields: BY_WORD });
      return h(".list", listRow({ title: s.noTiles, hint: s.noTilesHint, symbol: "edit", onclick }));
    },
    winExtras(win, changed) {
      const options = [
        { value: true, label: s.sameTile },
        { value: false, label: s.laterTile },
      ];
      const onchange = (same) => changed(() => (sameDiscard = same));
      const ask =
        mayShare &&
        !shared &&
        choice({ label: s.sameDiscard(hand.out.at(-1)), options, value: sameDiscard, even: true, onchange });
      if (ask) ask.classList.add("question", ...(mustAsk() ? ["open-question"] : []));
      return ask;
    },
    underWin: (win, steps) => [
      win.verdict.patterns.length > 0 && patternsView(win.verdict, seated),
      h("button.quiet", { onclick: () => overrule(win, steps) }, s.otherValue),
    ],
    noWinExtras(win, steps) {
      const falseWin = () =>
        propose(steps, { kind: "false_win", player: name(win.winner) }, { title: () => s.falseWin });
      return h(
        ".list",
        listRow({ title: s.falseWin, hint: s.falseWinHint, symbol: "close", onclick: falseWin }),
        listRow({ title: s.allowAnyway, hint: s.allowHint, symbol: "check", onclick: () => overrule(win, steps) }),
      );
    },
    finish: {
      label: () => (mustAsk() ? s.sameDiscard(hand.out.at(-1)) : verb()),
      ready: () => !mustAsk(),
      run(win, steps) {
        // The log may yet change the value, as when the win robs a recorded kong. Then it is shown first.
        const direct = ({ added }) => added.some(({ result }) => result?.total === win.verdict.total);
        propose(steps, entryOf(win), { title: () => s.recordWin, fields: [], direct });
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
    verb: () => s.record,
    planFor: (entry) => ({ action: { do: "record", entry } }),
  });
  const winner = game.seated(hand.dealer).find(({ name }) => name === screen.query.winner)?.seat;
  scoreHand(screen, { ...context, winner, back: game.page() });
});

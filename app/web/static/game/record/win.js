// A win in a game: the score flow, with what the log knows, ending in an entry.

import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t, tIn } from "../../core/language.js";
import { choice, listRow } from "../../core/ui.js";
import { scoreHand } from "../../score/flow.js";
import { handWork } from "../../score/check/work.js";
import { nameOf, SELF_DRAWN } from "../../views/seats.js";
import { patternsView } from "../../views/verdict.js";
import { gameRoute, winnersOf } from "../shared/game.js";
import { photoFromBoard } from "./photo-win.js";
import { Proposal } from "./proposal.js";

/** The entries that the flow can lead to, by the note of their step. */
const PROPOSALS = {
  record: { title: () => t("Score a win"), fields: [] },
  overrule: { title: () => t("The table's ruling"), fields: ["total"] },
  false_win: { title: () => t("False win") },
  by_word: { title: () => t("Win without tiles"), fields: ["total", "facts"] },
};

/**
 * The context of the score flow. `handOf(ofTiles)` gives the hand that a win belongs to, which for tiles that were left
 * unfinished may not be the one in play: {number, dealer, players, out, since}, and perhaps `earlier` entries not yet
 * recorded, `late` for one that is added to the history, and `shared` for one that is known to be on the last winner's
 * tile. `planFor(entry, hand)` gives a Proposal's plan.
 */
export function winContext(game, handOf, { planFor, verb }) {
  const hand = () => handOf(true);
  const seated = () => game.seated(hand());
  const name = (seat) => (seat ? nameOf(seated(), seat) : null);
  const withNames = (facts) => {
    const namesSeats = (id) => game.rules.facts.find((fact) => fact.id === id).type.startsWith("seat");
    const named = (value) => (Array.isArray(value) ? value.map(name) : name(value));
    return Object.fromEntries(Object.entries(facts).map(([id, value]) => [id, namesSeats(id) ? named(value) : value]));
  };
  /** The winner whose discard this may be too, as the server last said. */
  let sharedWith = null;
  const sameDiscard = ({ extras }) => (hand().shared ? true : extras.sameDiscard);
  const mustAsk = (win) => Boolean(sharedWith) && sameDiscard(win) === undefined;
  const shareQuestion = () => t("The same discard that {name} won on?", { name: sharedWith });

  const entryOf = (win) => ({
    kind: "win",
    winner: name(win.winner),
    ...(win.from === SELF_DRAWN ? { self_draw: true } : { from: name(win.from) }),
    same_discard: Boolean(hand().shared || (sharedWith && sameDiscard(win))),
    hand: win.verdict?.hand_to_record ?? win.hand,
    facts: withNames(win.facts),
  });
  const proposalStep = (note, direct) => {
    const { proposal, entry } = note;
    const of = handOf(proposal !== "by_word");
    const plan = { verb, out: of.out, guided: true, note, direct, ...PROPOSALS[proposal], ...planFor(entry, of) };
    // The tiles' own screen has asked about the same discard.
    return new Proposal(game, { ...plan, players: of.players, answered: entry.hand ? ["same_discard"] : [] }).step;
  };
  const propose = (steps, proposal, entry, direct) => steps.push(proposalStep({ proposal, entry }, direct));
  const proposeWin = (steps, proposal, win, more, direct) => {
    game.album.expect(name(win.winner), win.flow.work.draft);
    propose(steps, proposal, { ...entryOf(win), ...more }, direct);
  };
  const overrule = (win, steps) => proposeWin(steps, "overrule", win, { overrule: true });

  return {
    rules: game.rules,
    inGame: true,
    title: () => t("Score a win"),
    reopen: (note) => note.proposal && proposalStep(note),
    players: () =>
      seated().map((player) => ({
        ...player,
        hint: player.name === hand().dealer && tIn("badge", "Dealer"),
        out: hand().out.includes(player.name),
        mayDiscard: hand().late,
      })),
    async judge({ winner, discarder, self_draw: _, facts, ...tiles }, signal, win) {
      const people = {
        winner: name(winner),
        discarder: name(discarder),
        facts: withNames(facts),
        same_discard: Boolean(sameDiscard(win)),
      };
      const { number, since, earlier = [] } = hand();
      const when = { number, revision: since.revision, earlier };
      const verdict = await post(game.url("/verdict", "/page"), { ...tiles, ...people, ...when }, { signal });
      sharedWith = verdict.may_share;
      return verdict;
    },
    captureExtras(steps) {
      const { shared = false, given } = handOf(false);
      const onclick = () => propose(steps, "by_word", { kind: "win", ...given, same_discard: shared });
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
      if (!sharedWith || hand().shared) return null;
      const onchange = (same) => changed(() => (win.extras.sameDiscard = same));
      const ask = choice({ label: shareQuestion(), options, value: sameDiscard(win), even: true, onchange });
      ask.classList.add("question", ...(mustAsk(win) ? ["open-question"] : []));
      return ask;
    },
    underWin: (win, steps) => [
      win.verdict.patterns.length > 0 && patternsView(win.verdict, seated()),
      h("button.quiet", { onclick: () => overrule(win, steps) }, t("Overrule this score")),
    ],
    noWinExtras(win, steps) {
      const falseWin = () => propose(steps, "false_win", { kind: "false_win", player: name(win.winner) });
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
      label: (win) => (mustAsk(win) ? shareQuestion() : verb()),
      ready: (win) => !mustAsk(win),
      run(win, steps) {
        // The log may yet change the value, as when the win robs a recorded kong. Then it is shown first.
        const direct = ({ added }) => added.some(({ result }) => result?.total === win.verdict.total);
        proposeWin(steps, "record", win, {}, direct);
      },
    },
  };
}

async function handFor(game, { shared, hand: number }, signal) {
  const { state } = game;
  const past = number && (await game.pastHand((hand) => hand.number === Number(number), signal));
  const since = game.moment();
  const of = ({ number, dealer, players, entries }) => ({ number, dealer, players, out: winnersOf(entries), since });
  if (past) return { ...of(past), late: true };
  if (shared && state.latest) return { ...of(state.latest), shared: true };
  return of({ ...state, number: state.hand, entries: state.in_play });
}

/**
 * The query may name the `winner`, whom the tile came `from`, and a `fact`. With `hand` it is a win that was forgotten in
 * that hand, and with `shared` a further win on the discard that ended the last one.
 */
gameRoute("/win", async (game, screen) => {
  const photo = photoFromBoard();
  const now = await handFor(game, screen.query, screen.signal);
  const seatOf = (wanted) => game.seated(now).find(({ name }) => name === wanted)?.seat;
  const known = Object.entries(screen.query).filter(([id, name]) => ["winner", "from"].includes(id) && seatOf(name));
  const facts = screen.query.fact && { [screen.query.fact]: true };
  const given = { ...Object.fromEntries(known), ...(facts && { facts }) };
  const work = handWork();
  // Tiles that were left unfinished may be from before a change of names.
  const isSeated = (hand) => hand?.players?.every((name) => game.state.everyone.includes(name));
  const handOf = (ofTiles) => (ofTiles && isSeated(work.moment) ? work.moment : { ...now, given });
  const context = winContext(game, handOf, {
    verb: () => t("Record"),
    planFor: (entry, { late, number, since }) => ({
      action: { do: "record", entry, ...(late && { hand: number }) },
      since,
      onward: late ? "/history" : "",
    }),
  });
  const back = game.page(now.late ? "/history" : "");
  const said = { winner: seatOf(given.winner), from: seatOf(given.from), facts };
  scoreHand(screen, { ...context, ...said, moment: now, back }, photo);
});

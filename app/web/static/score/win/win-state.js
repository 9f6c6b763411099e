// What the player has said about a win, the questions that the server has raised, and its latest verdict.

import { SELF_DRAWN } from "../../views/seats.js";

export class Win {
  winner = null;
  /** A seat, or SELF_DRAWN. */
  from = null;
  /** Answers about the hand: `melds` and `win_tile`. */
  said = {};
  facts = {};
  /** Answers to the flow's own questions. */
  extras = {};
  /** Whether the player says that it is a win, and is not only asking what the hand needs. */
  claimed = true;
  /** By id. An answered question leaves the verdict, but stays here so that its answer can be changed. */
  questions = new Map();
  verdict = null;
  error = null;
  #asked = 0;

  constructor(flow, hand, visible = []) {
    Object.assign(this, { flow, hand, visible });
  }

  /** The picture that the tiles were read from, as a data URI, or null. */
  get picture() {
    return this.flow.work.draft.picture;
  }

  toJSON() {
    const { hand, winner, from, said, facts, extras } = this;
    return {
      rules: this.flow.rules.game,
      hand,
      winner,
      from,
      said,
      facts,
      extras,
      asked: [...this.questions.values()],
    };
  }

  /** Take over what was said of an earlier win, or of its JSON. Answers about the tiles go if those have changed. */
  resume(earlier) {
    const { flow } = this;
    const before = earlier && JSON.parse(JSON.stringify(earlier));
    const isSeated = (seat) => !seat || seat === SELF_DRAWN || flow.players().some((each) => each.seat === seat);
    if (before?.rules !== flow.rules.game || ![before.winner, before.from].every(isSeated))
      return Object.assign(this, { winner: flow.winner ?? null, from: flow.from ?? null, facts: { ...flow.facts } });
    const { hand, winner, from, said, facts, extras, asked } = before;
    const declared = ([id]) => flow.rules.facts.some((fact) => fact.id === id);
    Object.assign(this, { winner, from, extras, facts: Object.fromEntries(Object.entries(facts).filter(declared)) });
    if (hand === this.hand) this.said = said;
    for (const question of asked)
      if (question.id in this.said || question.id in this.facts) this.questions.set(question.id, question);
    return this;
  }

  /** For a hand that is not claimed as a win, so that no tile came from anywhere. Its `winner` is whose it is. */
  unfinished() {
    return Object.assign(this, { from: null, claimed: false });
  }

  withWinner(seat) {
    if (seat === this.winner) return this;
    this.winner = seat;
    if (this.from === seat) this.from = null;
    // Answers that name seats were given with the other winner in mind.
    for (const { id, type } of this.flow.rules.facts) if (type.startsWith("seat")) this.forget(id);
    return this;
  }

  withSource(from) {
    this.from = from;
    for (const fact of this.flow.rules.facts) if (!this.allows(fact)) this.forget(fact.id);
    return this;
  }

  allows({ how }) {
    return !how || !this.from || (how === "self_draw") === (this.from === SELF_DRAWN);
  }

  /** State a fact, dropping those that its declaration excludes. */
  state(id, value) {
    const declared = this.flow.rules.facts;
    const fact = declared.find((each) => each.id === id);
    for (const other of declared) {
      if (fact.excludes.includes(other.id) || other.excludes.includes(id)) delete this.facts[other.id];
    }
    this.facts[id] = value;
    if (fact.how === "self_draw") this.withSource(SELF_DRAWN);
  }

  forget(id) {
    delete this.facts[id];
    delete this.said[id];
    this.questions.delete(id);
  }

  request() {
    const source = this.from === SELF_DRAWN ? { self_draw: true } : { discarder: this.from };
    return {
      hand: this.hand,
      visible: this.visible,
      winner: this.winner,
      ...source,
      ...this.said,
      facts: { ...this.facts },
    };
  }

  get #factsOfTiles() {
    return this.flow.rules.facts.filter(({ type }) => type === "tiles");
  }

  /** The tiles that the photo seems to show for such a fact: its rows of indicators are in the facts' order. */
  inPhoto(fact) {
    const { draft } = this.flow.work;
    const row = draft.reading?.indicators?.[this.#factsOfTiles.indexOf(fact)];
    return row && !row.tiles.some(draft.pieceSeenAt) && row.notation;
  }

  /** Questions about the hand or about other tiles have no usual answer, nor has one that is `required`. */
  get unanswered() {
    const isOfTiles = ({ kind, id }) => kind === "hand" || this.#factsOfTiles.some((fact) => fact.id === id);
    return this.verdict?.assumed.filter((question) => question.required || isOfTiles(question)) ?? [];
  }

  get settled() {
    return Boolean(this.winner && this.from && this.verdict && !this.unanswered.length);
  }

  /** Ask the server. Gives false if a later request has overtaken this one. */
  async judge(signal) {
    const turn = ++this.#asked;
    this.verdict = null;
    const outcome = await this.flow.judge(this.request(), signal, this).then(
      (verdict) => ({ verdict, error: null }),
      (error) => ({ verdict: null, error }),
    );
    if (turn !== this.#asked || signal.aborted) return false;
    if (outcome.error?.body?.error_id === "tile_not_in_hand" && this.said.win_tile) {
      this.forget("win_tile");
      return this.judge(signal);
    }
    Object.assign(this, outcome);
    if (this.verdict) this.#noteQuestions();
    return true;
  }

  #noteQuestions() {
    const open = this.verdict.assumed.filter(({ kind }) => kind !== "how");
    for (const id of this.questions.keys()) {
      if (!(id in this.said || id in this.facts || open.some((each) => each.id === id))) this.questions.delete(id);
    }
    for (const question of open) this.questions.set(question.id, question);
  }
}

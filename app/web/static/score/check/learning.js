// What the table's set learns from one photo's corrections. Each request holds them all, and replaces the one before.

import { post } from "../../core/api.js";
import { h, uniqueId } from "../../core/dom.js";
import { say, t, tCount } from "../../core/language.js";
import { notice } from "../../core/ui.js";
import { usualName } from "../../views/table-set.js";
import { tileRow } from "../../views/tiles.js";

const PLACED = ["tile", "confidence", "corners", "choices", "doubtful", "red"];

/** What the server needs of a reading in order to lay it out again. */
export function placed({ size, flaws, tiles }) {
  const own = (seen) => Object.fromEntries(PLACED.map((field) => [field, seen[field]]));
  return { size, flaws, tiles: tiles.map(own) };
}

const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

export class Learning {
  learnt = null;
  failure = null;
  undone = false;
  #said = new Map();
  #doubted = new Set();
  #unsent = false;
  #key = uniqueId();
  #queue = Promise.resolve();
  #first;

  constructor({ size, flaws, tiles, set, set_problem: problem }, photo) {
    Object.assign(this, { set, problem, photo });
    this.#first = { size, flaws, tiles: tiles.map((seen) => ({ ...seen })) };
  }

  toJSON() {
    const { set, problem, learnt, failure, undone } = this;
    const own = { first: this.#first, said: [...this.#said], doubted: [...this.#doubted], key: this.#key };
    return { ...own, unsent: this.#unsent, plain: { set, problem, learnt, failure, undone } };
  }

  /** Its `photo` is kept apart. */
  static fromJSON({ first, said, doubted, key, unsent, plain }) {
    const learning = Object.assign(new Learning(first, null), plain);
    learning.#said = new Map(said);
    learning.#doubted = new Set(doubted);
    learning.#key = key;
    learning.#unsent = unsent;
    return learning;
  }

  /** A clear tile that is changed back to what it was read as has nothing to teach. */
  note(index, tile, wasDoubtful) {
    if (wasDoubtful) this.#doubted.add(index);
    if (tile === this.#first.tiles[index].tile && !this.#doubted.has(index)) this.#said.delete(index);
    else this.#said.set(index, tile);
    this.#unsent = true;
  }

  useSet(name) {
    Object.assign(this, { set: name, problem: null });
    this.#unsent = true;
  }

  /** Gives the photo's tiles as the set now reads them, or nothing if they stay as they are. It never fails. */
  send(rules) {
    return this.#inTurn(async () => {
      if (!this.#unsent) return;
      this.#unsent = false;
      if (!this.#said.size) return this.#takeBack();
      const fixes = [...this.#said].map(([index, tile]) => ({ number: index + 1, tile }));
      if (!this.photo) throw new Error(t("This phone did not keep the photo. Take it again."));
      const photo = await base64Of(this.photo);
      const request = { ...rules, ...placed(this.#first), fixes, photo, set: this.set, usual_name: usualName() };
      const learnt = await post(`/page/corrections/${this.#key}`, request);
      Object.assign(this, { learnt, set: learnt.set, undone: false });
      return learnt.tiles_now;
    });
  }

  undo() {
    return this.#inTurn(async () => {
      this.#said.clear();
      const tiles = await this.#takeBack();
      this.undone = true;
      return tiles;
    });
  }

  async #takeBack() {
    if (this.learnt) await post(`/page/undo/${this.#key}`);
    this.learnt = null;
    return this.#first.tiles;
  }

  #inTurn(work) {
    const attempt = () => {
      this.failure = null;
      return work();
    };
    const failed = (error) => {
      this.failure = this.#said.size
        ? t("The hand is corrected, but that was not remembered. {why}", { why: error.message })
        : error.message;
      this.#unsent = true;
    };
    return (this.#queue = this.#queue.then(attempt).catch(failed));
  }
}

export function learningView({ learnt, failure, undone, problem }, { undo, retry }) {
  const line = (kind, words, label, onclick) =>
    h(
      `.notice.remembered.row.${kind}`,
      { role: "status" },
      h("span.grow", words),
      h("button.quiet", { "data-key": "lesson", onclick }, label),
    );
  if (failure) return line("warning", failure, t("Try again"), retry);
  if (problem)
    return notice(t("Tiles are read without your set's lessons. {why}", { why: say(problem, "error") }), "warning");
  if (!learnt?.tiles.length) return undone && notice(t("Changed in this hand only, and not remembered."));
  const faces = tileRow([...new Set(learnt.tiles.map(({ tile }) => tile))]);
  const words = [
    t("Remembered for “{name}”:", { name: learnt.set }),
    faces,
    learnt.followed.length > 0 &&
      tCount("1 tile like it changed too.", "{count} tiles like it changed too.", learnt.followed.length),
  ];
  return line("good", words, t("Undo"), undo);
}

// Saved photos that are scored together, and what became of each. It is kept as unfinished work.

import { post } from "../../core/api.js";
import { language } from "../../core/language.js";
import { keepFile, keptFile, unfinished } from "../../core/unfinished.js";

export const MOST_PHOTOS = 200;
export const MOST_MEGABYTES = 80;

const ORDER = ["not_sure", "not_read", "not_won", "won"];

/** An item is {name, photo, kept}: the ids of its file, and of its result once it has one. */
export class Batch {
  /** By id, since private browsing keeps no files. */
  #held = new Map();

  constructor() {
    this.work = unfinished("photos", { asked: null, items: [], opened: null });
  }

  get items() {
    return this.work.items;
  }

  async restore() {
    for (const { kept } of this.items) if (kept) this.#held.set(kept, await keptFile(kept));
    return this;
  }

  #keep(value) {
    const id = keepFile(value);
    this.#held.set(id, value);
    return id;
  }

  /** `asked` is {rules, options, players}, and the first holds for all. Gives the files that are past a limit. */
  add(files, asked) {
    const taken = files.filter(({ size }) => size <= MOST_MEGABYTES * 1e6).slice(0, MOST_PHOTOS - this.items.length);
    if (taken.length) this.work.asked ??= asked;
    this.items.push(...taken.map((file) => ({ name: file.name, photo: this.#keep(file), kept: null })));
    return files.filter((file) => !taken.includes(file));
  }

  resultOf = (item) => this.#held.get(item.kept);

  get unread() {
    return this.items.filter((item) => !this.resultOf(item));
  }

  /** Those that need a look come first. */
  get read() {
    const rank = (item) => ORDER.indexOf(this.resultOf(item).outcome);
    return this.items.filter(this.resultOf).sort((a, b) => rank(a) - rank(b));
  }

  note(item, result) {
    item.kept = this.#keep({ ...this.resultOf(item), ...result });
  }

  async score(item, signal) {
    const { rules, options, players } = this.work.asked;
    const query = { rules, options: JSON.stringify(options), players };
    const photo = this.#held.get(item.photo) ?? (await keptFile(item.photo)) ?? new Blob();
    this.note(item, await post("/page/many-hands/photos", photo, { query, signal }));
  }

  /** In the order in which the photos were chosen. */
  async spreadsheet() {
    const { code } = language();
    const rows = this.items.map((item) => ({ name: item.name, row: this.resultOf(item).rows[code] }));
    const { csv } = await post("/page/many-hands/spreadsheet", { language: code, rows });
    return new Blob([csv], { type: "text/csv" });
  }
}

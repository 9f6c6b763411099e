// The hand being checked: its pieces, where each was seen in the photo, and what is still in doubt.

import { last } from "../../core/dom.js";
import { keepFile, keptFile } from "../../core/unfinished.js";
import { byTile, faceOf, isFlower, isRedFive, parseHand, writeHand } from "../../views/notation.js";
import { Learning } from "./learning.js";

const ABOUT_ONE_NAME = ["doubtful_tile", "steered_tile"];

const keyOf = ({ id, tiles }) => `${id} ${tiles}`;

/** A tile of a reading, in the notation. */
const codeOf = ({ tile, red }) => (red ? tile.replace(/^5([mps])/, "0$1") : tile);

/**
 * A piece is {id, tile, seen, meld, doubtful}: `seen` indexes the reading's tiles, a meld is {kind, certain}, and a red
 * five's tile is 0, whatever the game.
 */
export class Draft {
  pieces = [];
  winning = null;
  meldsKnown = false;
  reading = null;
  picture = null;
  learning = null;
  warnings = [];
  visible = [];
  /** True until the player rearranges the hand. Till then a corrected tile lays the whole photo out again. */
  asRead = false;
  /** The reading's tiles that the player has named, by index. */
  stated = new Set();
  #accepted = new Set();
  #lastId = 0;
  /** The id under which the photo and the picture are kept. */
  #files = null;

  static fromNotation(notation) {
    const draft = new Draft();
    draft.setNotation(notation);
    return draft;
  }

  /** `photo` is the very file that was read. */
  static fromReading(reading, photo) {
    const draft = new Draft();
    draft.learning = new Learning(reading, photo);
    draft.picture = reading.picture;
    draft.#files = keepFile({ photo, picture: reading.picture });
    draft.setReading(reading);
    return draft;
  }

  toJSON() {
    const { meldsKnown, learning, warnings, visible, asRead } = this;
    const melds = [...new Set(this.pieces.map(({ meld }) => meld))];
    return {
      plain: { meldsKnown, warnings, visible, asRead, reading: this.reading && { ...this.reading, picture: null } },
      melds,
      pieces: this.pieces.map((piece) => ({ ...piece, meld: melds.indexOf(piece.meld) })),
      winning: this.winning?.id,
      stated: [...this.stated],
      accepted: [...this.#accepted],
      files: this.#files,
      learning,
    };
  }

  /** The id of the kept file that holds its `picture`, if it has one. */
  get keptAs() {
    return this.#files;
  }

  /** It has no picture until `findPicture`. */
  static fromJSON({ plain, melds, pieces, winning, stated, accepted, files, learning }) {
    const draft = Object.assign(new Draft(), plain);
    draft.pieces = pieces.map((piece) => ({ ...piece, meld: melds[piece.meld] }));
    draft.winning = draft.pieces.find(({ id }) => id === winning) ?? null;
    draft.stated = new Set(stated);
    draft.learning = learning && Learning.fromJSON(learning);
    draft.#accepted = new Set(accepted);
    draft.#lastId = Math.max(0, ...pieces.map(({ id }) => id));
    draft.#files = files;
    return draft;
  }

  async findPicture() {
    if (!this.reading || this.picture) return;
    const { photo = null, picture = null } = (await keptFile(this.#files)) ?? {};
    this.picture = picture;
    this.learning.photo = photo;
  }

  setNotation(notation) {
    const { melds, standing, winning, meldsKnown } = parseHand(notation);
    this.pieces = [];
    for (const { kind, certain, tiles } of melds) {
      const meld = { kind, certain };
      for (const code of tiles) this.#piece(code, { meld });
    }
    for (const code of standing) this.#piece(code);
    this.winning = winning ? this.#piece(winning) : null;
    this.meldsKnown = meldsKnown;
  }

  setReading(reading) {
    Object.assign(this, { reading, asRead: true, visible: [...reading.discards] });
    this.setNotation(reading.hand_with_doubts ?? "?");
    if (reading.hand_with_doubts) this.#findInPhoto();
    else
      for (const seen of reading.groups.flatMap((group) => group.tiles))
        this.#piece(codeOf(reading.tiles[seen]), { seen });

    const second = reading.second_choices.map(({ numbers }) => numbers[0] - 1);
    for (const piece of this.pieces) {
      piece.doubtful = piece.tile === "back" || reading.tiles[piece.seen]?.doubtful || second.includes(piece.seen);
    }
    const marked = (seen) => this.pieceSeenAt(seen)?.doubtful;
    const told = ({ id, tiles }) => ABOUT_ONE_NAME.includes(id) && tiles.every(marked);
    const stands = (doubt) => doubt.of_hand && !told(doubt) && !this.#accepted.has(keyOf(doubt));
    this.warnings = reading.doubts.filter(stands);
  }

  /** Take these as the reading's tiles, but for those that the player has named. */
  readAs(tiles) {
    tiles.forEach((now, index) => {
      const [before, piece] = [this.reading.tiles[index], this.pieceSeenAt(index)];
      if (this.stated.has(index)) return;
      this.reading.tiles[index] = { ...now };
      if (piece && now.tile !== before.tile) this.#rename(piece, codeOf(now));
      if (piece && now.doubtful !== before.doubtful) piece.doubtful = now.doubtful;
    });
  }

  #findInPhoto() {
    const { groups, tiles } = this.reading;
    const link = (pieces, group) => {
      const free = [...(group?.tiles ?? [])];
      for (const piece of pieces) {
        const at = [faceOf(piece.tile), "back"]
          .map((name) => free.findIndex((seen) => tiles[seen].tile === name))
          .find((i) => i >= 0);
        if (at === undefined) continue;
        [piece.seen] = free.splice(at, 1);
        if (tiles[piece.seen].tile !== "back") piece.tile = codeOf(tiles[piece.seen]);
      }
    };
    const laid = groups.filter(({ kind }) => !["standing", "winning", "flowers"].includes(kind));
    for (const { kind, pieces } of this.parts()) {
      const holds = (seen) =>
        tiles[seen].tile === "back" || pieces.some((piece) => faceOf(piece.tile) === tiles[seen].tile);
      if (pieces[0].meld)
        link(
          pieces,
          laid.splice(
            laid.findIndex((group) => group.tiles.every(holds)),
            1,
          )[0],
        );
      else
        link(
          pieces,
          groups.find((group) => group.kind === kind),
        );
    }
    this.pieces.sort((a, b) => (a.seen ?? tiles.length) - (b.seen ?? tiles.length));
  }

  #piece(tile, more) {
    const piece = { id: ++this.#lastId, tile, meld: null, doubtful: false, ...more };
    this.pieces.push(piece);
    return piece;
  }

  pieceSeenAt = (seen) => this.pieces.find((piece) => piece.seen === seen);

  get doubtful() {
    return this.pieces.filter((piece) => piece.doubtful);
  }

  get inDoubt() {
    return this.doubtful.length + this.warnings.length > 0;
  }

  get hasFaceDown() {
    return this.pieces.some((piece) => piece.tile === "back");
  }

  /** [{kind, pieces}]: each meld, the standing tiles, the winning tile and the flowers. */
  parts() {
    const melds = [...new Set(this.pieces.map((piece) => piece.meld))].filter(Boolean);
    const loose = this.pieces.filter((piece) => !piece.meld && piece !== this.winning);
    if (!this.reading) loose.sort((a, b) => byTile(a.tile, b.tile));
    return [
      ...melds.map((meld) => ({ kind: meld.kind, pieces: this.pieces.filter((piece) => piece.meld === meld) })),
      { kind: "standing", pieces: loose.filter((piece) => !isFlower(piece.tile)) },
      { kind: "winning", pieces: this.winning ? [this.winning] : [] },
      { kind: "flowers", pieces: loose.filter((piece) => isFlower(piece.tile)) },
    ].filter(({ pieces }) => pieces.length);
  }

  /** A red five is a plain one to rules that do not count it. */
  notation({ red_fives: countsRed }) {
    const written = ({ tile }) => (countsRed ? tile : faceOf(tile));
    const winning = this.winning && written(this.winning);
    const hand = { melds: [], standing: [], winning, meldsKnown: this.meldsKnown };
    for (const { kind, pieces } of this.parts()) {
      const tiles = pieces.map(written).filter((code) => code !== "back");
      if (pieces[0].meld) hand.melds.push({ ...pieces[0].meld, tiles });
      else if (kind !== "winning") hand.standing.push(...tiles);
    }
    return writeHand(hand);
  }

  add(tile, seen) {
    this.asRead = false;
    if (seen !== undefined && this.visible.includes(tile)) this.visible.splice(this.visible.indexOf(tile), 1);
    return this.#piece(seen === undefined ? tile : codeOf(this.reading.tiles[seen]), { seen });
  }

  /** The photo may show it among the discards, where it no longer counts. */
  addWinningDiscard(tile) {
    if (this.visible.includes(faceOf(tile))) this.visible.splice(this.visible.indexOf(faceOf(tile)), 1);
    this.winning = this.add(tile);
  }

  remove(piece) {
    this.#loosen(piece);
    if (piece === this.winning) this.winning = null;
    this.pieces = this.pieces.filter((each) => each !== piece);
    this.asRead = false;
  }

  removeNewest() {
    if (this.pieces.length) this.remove(last(this.pieces));
  }

  /** Say what a piece is. Naming it as it was read confirms it. */
  name(piece, tile) {
    const seen = this.reading?.tiles[piece.seen];
    if (seen) {
      const face = faceOf(tile);
      if (piece.doubtful || face !== faceOf(piece.tile)) this.learning.note(piece.seen, face, piece.doubtful);
      if (seen.tile !== "back" || tile !== piece.tile)
        Object.assign(seen, { tile: face, confidence: 1, red: isRedFive(tile) });
      Object.assign(seen, { doubtful: false, choices: [] });
      this.stated.add(piece.seen);
    }
    this.#rename(piece, tile);
    piece.doubtful = false;
  }

  #rename(piece, tile) {
    if (faceOf(tile) !== faceOf(piece.tile)) this.#loosen(piece);
    if (piece === this.winning && isFlower(tile)) this.winning = null;
    piece.tile = tile;
  }

  confirmAll() {
    for (const piece of this.doubtful) if (piece.tile !== "back") this.name(piece, piece.tile);
    for (const doubt of this.warnings) this.#accepted.add(keyOf(doubt));
    this.warnings = [];
  }

  #loosen(piece) {
    if (!piece.meld) return;
    this.pickUp(piece.meld, this.asRead);
    this.meldsKnown = false;
  }

  pickUp(meld, asRead = false) {
    for (const piece of this.pieces) if (piece.meld === meld) piece.meld = null;
    this.asRead = asRead;
  }

  /** Lay a set down, using `first` and other loose pieces. That says nothing of any other set. */
  lay({ kind, tiles }, first) {
    const meld = { kind, certain: true };
    const order = [first, ...this.pieces.filter((piece) => piece !== this.winning), this.winning];
    for (const code of tiles) order.find((piece) => piece && !piece.meld && faceOf(piece.tile) === code).meld = meld;
    if (this.winning?.meld) this.winning = null;
    this.asRead = false;
  }

  setWinning(piece) {
    if (piece) this.#loosen(piece);
    Object.assign(this, { winning: piece, asRead: false });
  }
}

// The hand being checked: its pieces, where each was seen in the photo, and what is still in doubt.

import { isFlower, parseHand, writeHand } from "../../views/notation.js";
import { Learning } from "./learning.js";

const ABOUT_ONE_NAME = ["doubtful_tile", "steered_tile"];
const SUIT_ORDER = "mpszjf";

const keyOf = ({ id, tiles }) => `${id} ${tiles}`;
const byTile = (a, b) => SUIT_ORDER.indexOf(a.tile[1]) - SUIT_ORDER.indexOf(b.tile[1]) || a.tile.localeCompare(b.tile);

/** A piece is {id, tile, seen, meld, doubtful}: `seen` indexes the reading's tiles, and a meld is {kind, certain}. */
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
    draft.setReading(reading);
    return draft;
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
        this.#piece(reading.tiles[seen].tile, { seen });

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
      if (piece && now.tile !== before.tile) this.#rename(piece, now.tile);
      if (piece && now.doubtful !== before.doubtful) piece.doubtful = now.doubtful;
    });
  }

  #findInPhoto() {
    const { groups, tiles } = this.reading;
    const link = (pieces, group) => {
      const free = [...(group?.tiles ?? [])];
      for (const piece of pieces) {
        const at = [piece.tile, "back"]
          .map((name) => free.findIndex((seen) => tiles[seen].tile === name))
          .find((i) => i >= 0);
        if (at !== undefined) [piece.seen] = free.splice(at, 1);
      }
    };
    const laid = groups.filter(({ kind }) => !["standing", "winning", "flowers"].includes(kind));
    for (const { kind, pieces } of this.parts()) {
      const holds = (seen) => tiles[seen].tile === "back" || pieces.some((piece) => piece.tile === tiles[seen].tile);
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
    if (!this.reading) loose.sort(byTile);
    return [
      ...melds.map((meld) => ({ kind: meld.kind, pieces: this.pieces.filter((piece) => piece.meld === meld) })),
      { kind: "standing", pieces: loose.filter((piece) => !isFlower(piece.tile)) },
      { kind: "winning", pieces: this.winning ? [this.winning] : [] },
      { kind: "flowers", pieces: loose.filter((piece) => isFlower(piece.tile)) },
    ].filter(({ pieces }) => pieces.length);
  }

  notation() {
    const hand = { melds: [], standing: [], winning: this.winning?.tile, meldsKnown: this.meldsKnown };
    for (const { kind, pieces } of this.parts()) {
      const tiles = pieces.map((piece) => piece.tile).filter((code) => code !== "back");
      if (pieces[0].meld) hand.melds.push({ ...pieces[0].meld, tiles });
      else if (kind !== "winning") hand.standing.push(...tiles);
    }
    return writeHand(hand);
  }

  add(tile, seen) {
    this.asRead = false;
    if (seen !== undefined && this.visible.includes(tile)) this.visible.splice(this.visible.indexOf(tile), 1);
    return this.#piece(tile, { seen });
  }

  remove(piece) {
    this.#loosen(piece);
    if (piece === this.winning) this.winning = null;
    this.pieces = this.pieces.filter((each) => each !== piece);
    this.asRead = false;
  }

  removeNewest() {
    if (this.pieces.length) this.remove(this.pieces.at(-1));
  }

  /** Say what a piece is. Naming it as it was read confirms it. */
  name(piece, tile) {
    const seen = this.reading?.tiles[piece.seen];
    if (seen) {
      if (piece.doubtful || tile !== piece.tile) this.learning.note(piece.seen, tile, piece.doubtful);
      if (seen.tile !== "back" || tile !== piece.tile)
        Object.assign(seen, { tile, confidence: 1, red: seen.red && tile === seen.tile });
      Object.assign(seen, { doubtful: false, choices: [] });
      this.stated.add(piece.seen);
    }
    this.#rename(piece, tile);
    piece.doubtful = false;
  }

  #rename(piece, tile) {
    if (tile !== piece.tile) this.#loosen(piece);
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

  /** Lay a set down, using `first` and other loose pieces. */
  lay({ kind, tiles }, first) {
    const meld = { kind, certain: true };
    const order = [first, ...this.pieces.filter((piece) => piece !== this.winning), this.winning];
    for (const code of tiles) order.find((piece) => piece && !piece.meld && piece.tile === code).meld = meld;
    if (this.winning?.meld) this.winning = null;
    Object.assign(this, { meldsKnown: true, asRead: false });
  }

  setWinning(piece) {
    if (piece) this.#loosen(piece);
    Object.assign(this, { winning: piece, asRead: false });
  }
}

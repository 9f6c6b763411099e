// The referee on a television: what is happening now, each player's sets, and the tiles still unseen.

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { t } from "../../core/language.js";
import { tileName } from "../../views/declared.js";
import { sayDrawn } from "../../views/sentences.js";
import { tile, tileRow } from "../../views/tiles.js";
import { noticesOf, pictureOf, troubleView } from "./attention.js";
import { Referee } from "./referee.js";
import { isSpeaking, setSpeaking } from "./voice.js";

const MOST_NOTICES = 2;

function lastDiscardView({ last_discard: last }) {
  if (!last) return h("p", t("No moves yet. Just play."));
  return [h("h2.kicker", t("Last discard")), h("span.last-discard", tile(last.tile)), h("p", h("bdi", last.player))];
}

function setsPanel({ seats, turn }) {
  const meld = ({ tiles }) => tileRow(tiles.length ? tiles : Array(4).fill("back"));
  const row = ({ player, melds, flowers }) =>
    h(
      "li",
      { "aria-current": player === turn ? "true" : null },
      h("span.player", h("bdi", player), player === turn && h("small", t("to play"))),
      h("span.laid", melds.map(meld), flowers.length > 0 && tileRow(flowers)),
    );
  return h("section.panel.laid-sets", h("ul.plain", { "aria-label": t("Sets on the table") }, seats.map(row)));
}

function unseenPanel({ unseen }) {
  const copies = (code) =>
    h(
      "li",
      { class: !unseen[code] && "none", "aria-label": `${tileName(code)} ${unseen[code]}` },
      tile(code),
      h("span.number", unseen[code]),
    );
  const suits = [..."mpsz"].map((suit) => Object.keys(unseen).filter((code) => code[1] === suit));
  return h(
    "section.panel.still-unseen",
    h("h2.kicker", t("Still unseen")),
    suits.map((codes) => codes.length > 0 && h("ul.plain", codes.map(copies))),
  );
}

export class BigScreenReferee extends Referee {
  #asked = {};

  #questionPanel({ run, question }) {
    const key = `${run} ${question.id}`;
    if (this.#asked.key !== key) {
      const words = h(".stack.close", h("p", sayDrawn(question, "text")), h("small", t("Answer on a phone.")));
      this.#asked = { key, panel: h("section.panel.camera-asks", pictureOf(this, question), words) };
    }
    return this.#asked.panel;
  }

  /** Given the usual panels, of which the first has the latest entries. */
  panels(usual) {
    if (!this.following) return usual;
    const { question, table } = this.following;
    const notices = noticesOf(this);
    const calls = notices.filter(({ entry }) => !entry).slice(-MOST_NOTICES);
    const call = (line) => h("p.call", { class: line.event }, sayDrawn(line, "text"));
    const trouble = troubleView(this);
    const news = (trouble || calls.length > 0) && h("section.panel.now", trouble, calls.map(call));
    const isRecorded = notices.some(({ entry }) => entry);
    if (isRecorded) usual[0].append(h("small.by-camera", t("Recorded by the camera. Undo is on the phones.")));
    if (question) return [this.#questionPanel(this.following), news || usual[0]];
    const isInPlay = table && !this.game.state.over && table.turn && (table.last_discard || !this.game.state.latest);
    if (!isInPlay) return news ? [usual[0], news] : usual;
    const now = news || (isRecorded ? usual[0] : h("section.panel.centre.now", lastDiscardView(table)));
    return [now, setsPanel(table), unseenPanel(table)];
  }

  voiceButton(redraw) {
    const onclick = () => {
      setSpeaking(!isSpeaking());
      redraw();
    };
    const attributes = { "aria-label": t("Speak calls aloud"), "aria-pressed": isSpeaking(), "data-key": "speak", onclick };
    return this.following && h("button.round.voice", attributes, icon("sound"));
  }
}

// What the referee needs the table to see: its trouble, its one question, and its calls.

import { fill, h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { listRow, notice, once, sheet, toast } from "../../core/ui.js";
import { deckOf } from "../../views/declared.js";
import { sayDrawn } from "../../views/sentences.js";
import { pickTile } from "../../views/tiles.js";
import { Referee } from "./referee.js";

const DISMISSIBLE = ["foul", "slow"];
const CORRECTABLE = ["discard", "flower", "indicator"];

export function pictureOf(referee, { id }) {
  const image = h("img.evidence", { src: referee.url(`/pictures/${id}`), alt: t("What the camera saw"), hidden: true });
  // Some events have no picture.
  image.addEventListener("load", () => (image.hidden = false));
  return image;
}

/** Whether the game still has the entry that a line of the referee's made. */
const stands = ({ game }, { entry }) => game.state.latest?.entries.some(({ id }) => id === entry);

export const noticesOf = (referee) =>
  referee.following.notices.filter((line) => !line.entry || stands(referee, line));

export const slowView = ({ state }) =>
  state.slow &&
  notice(
    t("Pictures come too slowly, so moves may be missed. Close other programs, or bring a phone nearer the Wi-Fi."),
    "warning",
  );

export function troubleView({ state }) {
  if (!state.trouble) return slowView({ state });
  const meanwhile = state.following && !state.ended && t("Meanwhile, you can keep score by hand.");
  return notice([say(state.trouble, "text"), " ", meanwhile], "warning");
}

const dismissButton = (referee, { id, event }, done = () => {}) =>
  DISMISSIBLE.includes(event) &&
  h("button", { onclick: once(() => referee.tell({ do: "dismiss", id }).then(done)) }, t("Dismiss"));

/** One line with its picture. Only a tile of the hand in play `mayCorrect`. */
export function lineSheet(referee, line, mayCorrect = false) {
  sheet(t("What the camera saw"), (close) => {
    const correct = (choose) =>
      once(async () => {
        const tile = await choose();
        if (!tile) return;
        await referee.tell({ do: "correct", id: line.id, tile });
        close();
        toast(t("Remembered for the tiles on the table."));
      });
    const another = correct(() => pickTile(t("Which tile is it?"), deckOf(referee.game.rules)));
    return [
      h("p", sayDrawn(line, "text")),
      pictureOf(referee, line),
      mayCorrect &&
        CORRECTABLE.includes(line.event) &&
        h(
          ".row.even",
          !line.sure && h("button", { onclick: correct(() => line.tile) }, t("That is the tile")),
          h("button", { onclick: another }, t("It is another tile")),
        ),
      dismissButton(referee, line, close),
    ];
  });
}

function questionView(referee, question) {
  const { id } = question;
  const answer = once(({ currentTarget }) => referee.tell({ do: "answer", id, answer: Number(currentTarget.value) }));
  const button = (text, value) => h("button.chip", { value, onclick: answer }, sayDrawn(text, "text"));
  const view = h(
    "fieldset.card.stack.close.camera-question",
    h("legend.unseen", t("The referee asks")),
    h("h2", sayDrawn(question, "text")),
    pictureOf(referee, question),
    h(".answers", question.answer_texts.map(button)),
  );
  setTimeout(() => view.scrollIntoView({ block: "nearest" }));
  return view;
}

function noticeView(referee, line) {
  const text = sayDrawn(line, "text");
  if (line.entry) {
    const undo = referee.game.link(`/referee/undo/${line.entry}`, "", icon("undo"), t("Undo"));
    return h(".notice.good.row", h("p.grow", h("strong", t("Recorded by the camera:")), " ", text), undo);
  }
  const look = line.event === "foul" && h("button", { onclick: () => lineSheet(referee, line) }, t("Look"));
  const kind = line.event === "foul" || line.event === "not_recorded" ? "error" : "warning";
  return h(`.notice.${kind}.row`, h("p.grow", text), h(".stack.close", look, dismissButton(referee, line)));
}

/** Gives a function that draws them. What has not changed stays the same element, and so stays under a finger. */
export function attentionViews(referee) {
  let drawn = new Map();
  return () => {
    const { following, otherGame } = referee;
    if (otherGame) return notice(t("The camera is recording into {game}, not this game.", { game: otherGame }), "warning");
    if (!following) return null;
    const { run, question } = following;
    const kept = (line, view) => [`${run} ${line.id}`, drawn.get(`${run} ${line.id}`) ?? view(referee, line)];
    const notices = noticesOf(referee).map((line) => kept(line, noticeView));
    drawn = new Map([...(question ? [kept(question, questionView)] : []), ...notices.reverse()]);
    return [troubleView(referee), [...drawn.values()]];
  };
}

/** For the scoreboard. It keeps itself up to date; `draw` is for when the game has changed. */
export function refereePanel(game, signal) {
  const element = h(".stack.close", { hidden: true, "aria-live": "polite" });
  const row = h(".list", listRow({ title: t("The camera is keeping score"), symbol: "webcam", href: game.page("/referee") }));
  const draw = () => {
    fill(element, attention(), referee.following && !referee.state.trouble && row);
    element.hidden = !element.firstChild;
  };
  const referee = new Referee(game, signal, draw);
  const attention = attentionViews(referee);
  return { element, draw };
}

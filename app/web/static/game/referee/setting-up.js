// Choosing the referee's camera, aiming it, and saying who sits nearest.

import { get } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { language, say, t } from "../../core/language.js";
import { redrawCurrent } from "../../core/router.js";
import { confirm, listRow, notice, once } from "../../core/ui.js";
import { keepShowing } from "../../views/cameras.js";

/** The camera's view, with a word on it. `draw` keeps the word true. */
export function viewfinder(referee) {
  const image = h("img", { alt: t("The table now") });
  const caption = h("p.caption", { role: "status" });
  const element = h(".viewfinder.table", image, caption);
  keepShowing(image, "/api/referee/preview", referee.signal);
  return () => {
    const { seeing, trouble } = referee.state;
    const well = seeing ? t("Check that all four sides show. Only face-up tiles are sharp.") : t("Starting the camera…");
    const text = trouble ? say(trouble, "text") : well;
    if (caption.textContent !== text) fill(caption, text);
    caption.classList.toggle("troubled", Boolean(trouble));
    image.classList.toggle("stale", !seeing);
    return element;
  };
}

/** Whether the player means to take the camera from a game that it is following. */
export const mayInterrupt = async ({ state }) =>
  !state.following ||
  state.ended ||
  confirm(
    t("Stop the referee"),
    t("The camera will stop following {game}. What it has recorded stays, and any open question is dropped.", {
      game: state.following.game,
    }),
    t("Stop the referee"),
  );

/** The one question. Its answer starts the referee, with the clocks that are set under Calls. */
export function nearQuestion(referee) {
  const { game } = referee;
  const start = once(async ({ currentTarget: { value: near } }) => {
    if (!(await mayInterrupt(referee))) return;
    const { clocks } = await get(game.url("/calls"));
    await referee.ask("/api/referee", { game: game.name, near, clocks, language: language().code });
  });
  const button = ({ name }) => h("button.chip", { value: name, "data-key": `near:${name}`, onclick: start }, h("bdi", name));
  return h(
    "fieldset.choice",
    h("legend", t("Who sits at the bottom of the picture?")),
    h(".chips.even", game.seated().map(button)),
  );
}

export function cameraList(referee, cameras) {
  const { game, state } = referee;
  const aim = (camera) =>
    once(async () => {
      const isInUse = state.camera?.id === camera && !state.ended;
      if (!isInUse && (await mayInterrupt(referee))) await referee.ask("/api/referee/camera", { camera });
    });
  const inUse = (isIt) => (isIt ? h("span.badge", t("In use")) : undefined);
  const row = ({ id, kind, name }) =>
    listRow({
      title: name || t("Webcam"),
      hint: kind === "video" && t("A video, played in place of a camera"),
      symbol: kind,
      onclick: aim(id),
      trailing: inUse(id === state.camera?.id),
    });
  const phone = listRow({
    title: t("Use this phone as the camera"),
    hint: state.camera?.kind === "phone" ? t("A phone is the camera now") : t("For a spare phone on a stand"),
    symbol: "camera",
    href: game.page("/referee/camera"),
  });
  return [
    h(".list", cameras.map(row), phone),
    !cameras.length && notice(t("No webcam is plugged into the computer that runs Tilesight.")),
    h("button.quiet", { onclick: redrawCurrent }, t("Look for cameras again")),
  ];
}

// A spare phone on a stand, as the referee's camera. Its own screen shows only the server's blurred view.

import { get, post } from "../../core/api.js";
import { h, listen, pause, uniqueId } from "../../core/dom.js";
import { t } from "../../core/language.js";
import { recall, remember } from "../../core/preferences.js";
import { go, redrawCurrent } from "../../core/router.js";
import { keepAwake, notice } from "../../core/ui.js";
import { httpsAdvice, liveVideo, mayUseCamera, openCamera, snapshot } from "../../views/cameras.js";
import { gameRoute } from "../shared/game.js";
import { slowView } from "./attention.js";
import { Referee } from "./referee.js";
import { mayInterrupt, nearQuestion, viewfinder } from "./setting-up.js";

const FRAME_SIDE = 1920;
const FRAME_MILLISECONDS = 100;

/** The same after a reload, so that the referee goes on. */
function ownId() {
  remember("camera", recall("camera") ?? `phone:${uniqueId()}`);
  return recall("camera");
}

/** One frame is on its way while the next is made. Gives the refusal that ends it. */
async function sendFrames(video, camera, signal) {
  const canvas = h("canvas");
  const send = (frame) =>
    post("/api/referee/frames", frame, { query: { camera }, signal }).then(
      () => null,
      (error) => (error.status === 409 ? error : pause(1000)),
    );
  let sending;
  while (!signal.aborted) {
    const turn = pause(FRAME_MILLISECONDS);
    // A video that stands still would look like a table where nothing happens.
    const isLive = video.videoWidth && !video.paused && !document.hidden;
    const frame = isLive && (await snapshot(video, canvas, FRAME_SIDE));
    const refusal = await sending;
    if (refusal) return refusal;
    if (frame) sending = send(frame);
    await turn;
  }
}

gameRoute("/referee/camera", async (game, { show, signal }) => {
  const frame = { title: t("This phone is the camera"), back: game.page("/referee") };
  const giveUp = (why) => show(frame, notice(why, "error"), h("button", { onclick: redrawCurrent }, t("Try again")));
  if (!mayUseCamera()) return show({ ...frame, title: t("Use this phone as the camera") }, httpsAdvice());
  const [camera, state] = [ownId(), await get("/api/referee", { signal })];
  if (state.camera?.id !== camera && !(await mayInterrupt({ state })))
    return signal.aborted || go(frame.back, { replace: true });

  const running = new AbortController();
  signal.addEventListener("abort", () => running.abort());
  const video = liveVideo();
  video.classList.add("unseen");
  try {
    video.srcObject = await openCamera(running.signal);
  } catch {
    return giveUp(t("This phone's camera could not be started. Allow it in this site's settings, and try again."));
  }
  if (signal.aborted) return running.abort();
  await post("/api/referee/camera", { camera }, { signal });
  const referee = new Referee(game, running.signal, draw);
  const [view, question] = [viewfinder(referee), nearQuestion(referee)];
  const away = game.watch(running.signal, () => {});
  function draw() {
    show(
      frame,
      away,
      video,
      view(),
      slowView(referee),
      referee.following && !referee.state.ended ? notice(t("The camera is keeping score"), "good") : question,
      h("p.muted", t("Fix the phone above the table and plug it in. Leave this page open, with the screen on.")),
    );
  }
  draw();
  // A video that cannot be seen does not start by itself, and some phones pause it when the page is hidden.
  const play = () => video.play().catch(() => {});
  listen(document, "visibilitychange", play, running.signal);
  play();
  keepAwake(running.signal);
  const refusal = await sendFrames(video, camera, running.signal);
  running.abort();
  if (refusal) giveUp(refusal.message);
});

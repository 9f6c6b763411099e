// The webcam over the table, as the server sees it.

import { follow, get } from "../core/api.js";
import { fill, h, pause, svg } from "../core/dom.js";
import { say } from "../core/language.js";
import { handView } from "../core/tiles.js";
import { keepAwake, notice, once } from "../core/ui.js";
import { checkStep } from "./check.js";
import { Draft } from "./draft.js";
import { outlinesOf } from "./photo.js";
import { s } from "./strings.js";
import { noWinHeadline, noWinView, totalText } from "./verdict-view.js";

const PICTURE_MILLISECONDS = 200;

async function keepShowing(image, signal) {
  while (!signal.aborted) {
    const turn = pause(PICTURE_MILLISECONDS);
    const response = !document.hidden && (await fetch("/api/table-camera/picture", { signal }).catch(() => null));
    const jpeg = response?.status === 200 && (await response.blob().catch(() => null));
    if (jpeg) {
      image.src = URL.createObjectURL(jpeg);
      await image.decode().catch(() => {});
      URL.revokeObjectURL(image.src);
    }
    await turn;
  }
}

function lastHand(verdict) {
  const names = verdict.patterns.map((pattern) => say(pattern, "name")).join(" · ");
  const headline = verdict.win ? s.ifSelfDrawn(totalText(verdict)) : noWinHeadline(verdict);
  return [
    !verdict.sure && notice(s.needsChecking, "warning"),
    h(
      "section.felt.banner",
      { "aria-label": s.lastHand },
      h("h2", headline),
      h("small", names),
      handView(verdict.hand),
    ),
    !verdict.win && noWinView(verdict),
  ];
}

export function tableCameraStep(flow) {
  return ({ show, signal, steps }) => {
    const image = h("img", { alt: s.tableNow });
    const overlay = svg("svg.overlay", { "aria-hidden": true });
    const status = h("p.caption", { role: "status" }, s.waitingForHand);
    const result = h(".stack", { "aria-live": "polite" });
    const use = once(async () => {
      const reading = await get("/api/table-camera/hand", { query: flow.query(), signal });
      const bytes = Uint8Array.from(atob(reading.picture.split(",")[1]), (char) => char.charCodeAt(0));
      steps.push(checkStep(flow, Draft.fromReading(reading, new Blob([bytes]))));
    });
    const button = h("button.primary", { onclick: use, disabled: true }, s.useHand);
    show(
      { title: s.tableCamera, back: steps.back, actions: button, wide: true },
      h(".columns", h(".viewfinder.table", image, overlay, status), result),
    );

    const tell = (text) => status.textContent === text || fill(status, text);
    let shownHands = 0;
    const onState = ({ working, ended, news, reading, hand_count: hands, verdict }) => {
      tell(!working && news ? say(news, "text") : ended ? s.videoEnded : s.waitingForHand);
      if (reading) overlay.setAttribute("viewBox", `0 0 ${reading.size.join(" ")}`);
      fill(overlay, working && reading && outlinesOf(reading));
      image.classList.toggle("stale", !working);
      button.disabled = !hands;
      if (hands !== shownHands) fill(result, verdict && lastHand(verdict));
      shownHands = hands;
    };
    const onConnection = (connected, refusal) => connected || tell(refusal?.message ?? s.lostServer);
    const query = new URLSearchParams(flow.query());
    follow(`/api/table-camera/events?${query}`, { signal, onState, onConnection });
    keepShowing(image, signal);
    keepAwake(signal);
  };
}

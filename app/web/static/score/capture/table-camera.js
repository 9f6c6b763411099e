// The webcam over the table, as the server sees it.

import { follow, get } from "../../core/api.js";
import { fill, h, svg } from "../../core/dom.js";
import { say, t } from "../../core/language.js";
import { keepAwake, notice, once } from "../../core/ui.js";
import { keepShowing } from "../../views/cameras.js";
import { outlinesOf } from "../../views/photo.js";
import { handView } from "../../views/tiles.js";
import { noWinHeadline, noWinView } from "../../views/verdict.js";
import { totalText } from "../../views/waits.js";
import { checkStep } from "../check/check.js";
import { Draft } from "../check/draft.js";

function offerView({ hand, verdict }) {
  if (!verdict) return [handView(hand), notice(t("Some tiles need checking."), "warning")];
  const names = verdict.patterns.map((pattern) => say(pattern, "name")).join(" · ");
  const headline = verdict.win ? t("{value} if self-drawn", { value: totalText(verdict) }) : noWinHeadline(verdict);
  return [
    !verdict.sure && notice(t("Some tiles need checking."), "warning"),
    h(
      "section.felt.banner",
      h("h2", headline),
      h("small", names),
      handView(verdict.hand),
    ),
    !verdict.win && noWinView(verdict),
  ];
}

export function tableCameraStep(flow) {
  return ({ show, signal, steps }) => {
    const image = h("img", { alt: t("The table now") });
    const overlay = svg("svg.overlay", { "aria-hidden": true });
    const status = h("p.caption", { role: "status" }, t("A hand laid in a row is read by itself."));
    const result = h(".stack", { "aria-live": "polite" });
    let offered = [];
    const use = async ({ number }) => {
      const reading = await get("/api/table-camera/hand", { query: { ...flow.query(), number }, signal });
      const bytes = Uint8Array.from(atob(reading.picture.split(",")[1]), (char) => char.charCodeAt(0));
      steps.push(checkStep(flow, Draft.fromReading(reading, new Blob([bytes]))));
    };
    const button = h("button.primary", { onclick: once(() => use(offered[0])), disabled: true }, t("Score this hand"));
    const another = (offer) => [
      h("h2", t("Also laid down")),
      offerView(offer),
      h("button", { onclick: once(() => use(offer)) }, t("Score that one instead")),
    ];
    show(
      { title: t("Table camera"), back: steps.back, actions: button, wide: true },
      h(".columns", h(".viewfinder.table", image, overlay, status), result),
    );

    const tell = (text) => status.textContent === text || fill(status, text);
    const onState = ({ working, ended, news, reading, hands }) => {
      tell(
        !working && news
          ? say(news, "text")
          : ended
            ? t("The video has ended.")
            : t("A hand laid in a row is read by itself."),
      );
      if (reading) overlay.setAttribute("viewBox", `0 0 ${reading.size.join(" ")}`);
      fill(overlay, working && reading && outlinesOf(reading));
      image.classList.toggle("stale", !working);
      button.disabled = !hands.length;
      if (JSON.stringify(hands) !== JSON.stringify(offered))
        fill(result, hands.slice(0, 1).map(offerView), hands.slice(1).map(another));
      offered = hands;
    };
    const onConnection = (connected, refusal) => connected || tell(refusal?.message ?? t("Reconnecting…"));
    const query = new URLSearchParams(flow.query());
    follow(`/api/table-camera/events?${query}`, { signal, onState, onConnection });
    keepShowing(image, "/api/table-camera/picture", signal);
    keepAwake(signal);
  };
}

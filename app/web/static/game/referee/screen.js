// The referee's own screen: setting it up, and then each move that it has seen.

import { get, request } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../core/language.js";
import { startSteps } from "../../core/router.js";
import { listRow, once } from "../../core/ui.js";
import { sayDrawn } from "../../views/sentences.js";
import { Proposal } from "../record/proposal.js";
import { gameRoute } from "../shared/game.js";
import { attentionViews, lineSheet, slowView } from "./attention.js";
import { Referee } from "./referee.js";
import { cameraList, mayInterrupt, nearQuestion, viewfinder } from "./setting-up.js";
import { isSpeaking, setSpeaking } from "./voice.js";

/** Gives a function that draws it as `isOn()` says. */
function switchView(label, hint, isOn, set) {
  const flip = once(async () => {
    try {
      await set(box.checked);
    } finally {
      box.checked = isOn();
    }
  });
  const box = h("input", { type: "checkbox", role: "switch", onchange: flip });
  const element = h("label.switch", h("span.grow", h("strong", label), h("small", hint)), box);
  return () => {
    if (!box.hasAttribute("aria-busy")) box.checked = isOn();
    return element;
  };
}

function switches(referee) {
  const shared = (id, label, hint) =>
    switchView(
      label,
      hint,
      () => Boolean(referee.following?.[id]),
      (on) => referee.tell({ do: "switch", id, on }),
    );
  return [
    switchView(t("Speak calls aloud"), t("On this phone only"), isSpeaking, setSpeaking),
    shared("help", t("Help on the big screen"), t("The turn, the last discard, the sets and the unseen tiles")),
    shared("slow_turns", t("Call slow turns"), t("By the clocks that were set under Calls")),
  ];
}

/** Newest first. Gives a function that brings the lists up to date. */
function movesViews(referee) {
  const [thisHand, lastHand] = [h(".list.moves"), h(".list.moves")];
  const earlier = h("details.card", h("summary", t("The last hand")), lastHand);
  const none = h("p.muted", t("No moves yet. Just play."));
  const element = h("section.stack.close", h("h2", t("This hand so far")), none, thisHand, earlier);
  let shown;
  let rows = new Map();
  const draw = (run, { hand, last_hand: last }) => {
    const before = rows;
    rows = new Map();
    const row = (isInPlay) => (line) => {
      const key = [run, line.id, isInPlay].join();
      const trailing = line.sure ? undefined : h("span.badge", t("not sure"));
      const onclick = () => lineSheet(referee, line, isInPlay);
      return rows.set(key, before.get(key) ?? listRow({ title: sayDrawn(line, "text"), onclick, trailing })).get(key);
    };
    fill(thisHand, hand.map(row(true)).reverse());
    fill(lastHand, last.map(row(false)).reverse());
    [none.hidden, thisHand.hidden, earlier.hidden] = [hand.length > 0, !hand.length, !last.length];
  };
  return () => {
    const { run, version, slow_turns: slow } = referee.following;
    const wanted = [run, version, slow].join();
    if (wanted !== shown)
      get(referee.url("/moves"), { signal: referee.signal }).then(
        (moves) => wanted === shown && draw(run, moves),
        () => (shown = null),
      );
    shown = wanted;
    return element;
  };
}

gameRoute("/referee", async (game, { show, signal }) => {
  const { cameras } = await get("/api/referee/cameras", { signal });
  const referee = new Referee(game, signal, draw);
  const away = game.watch(signal, draw);
  const [view, attention, moves] = [viewfinder(referee), attentionViews(referee), movesViews(referee)];
  const settings = switches(referee);
  const [fold, summary] = [h("details.card.settings"), h("summary", t("Camera and settings"))];
  const stop = once(async () => (await mayInterrupt(referee)) && request("DELETE", "/api/referee"));
  const stopButton = h("button.danger", { onclick: stop }, t("Stop the referee"));
  const inFold = h(".stack");

  function following() {
    const { near } = referee.following;
    const seat = h("p.muted", t("{name} sits at the bottom of the picture.", { name: near }));
    fill(inFold, view(), seat, settings.map((each) => each()), stopButton);
    return [attention(), referee.state.ended && nearQuestion(referee), fill(fold, summary, inFold), moves()];
  }

  function settingUp() {
    const { camera } = referee.state;
    return [
      attention(),
      camera
        ? [view(), slowView(referee), nearQuestion(referee)]
        : h("p", t("Fix a camera above the table, with all four sides in view. It follows play and keeps the score.")),
      h("h2", t("Choose the camera")),
      cameraList(referee, cameras),
    ];
  }

  function draw() {
    if (referee.isKnown) show({ title: t("Camera referee"), back: game.page() }, away, referee.following ? following() : settingUp());
  }
});

gameRoute("/referee/undo/:id", (game, screen) => {
  const action = { do: "delete", id: Number(screen.params.id) };
  startSteps(screen, new Proposal(game, { title: () => t("Undo"), verb: () => t("Undo this"), action, back: "" }).step);
});

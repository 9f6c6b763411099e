// Hash routes, and the frame that each screen is drawn in.

import { arrive, leaveTrail, onBack } from "./back.js";
import { fill, h, last } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { closeSheets, notice, reportFault } from "./ui.js";
import { beginVisit } from "./unfinished.js";

const routes = [];
let visit = new AbortController();
let redraw = openCurrent;

/** route("/game/:name", async ({params, query, signal, show}) => ...). `signal` aborts when the screen is left. */
export function route(pattern, screen) {
  routes.push({ pattern: new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`), screen });
}

export const currentPath = () => location.hash.slice(1) || "/";

export function go(path, { replace = false } = {}) {
  if (path === currentPath()) {
    leaveTrail([]);
    openCurrent();
  } else if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

function titleRow(title, back, tools) {
  const target = typeof back === "string" ? () => go(back) : back;
  return h(
    ".title-row",
    back && h("button.round", { "aria-label": t("Back"), "data-key": "back", onclick: target }, icon("back")),
    h("h1", { tabindex: -1 }, title),
    tools,
  );
}

// A button that is replaced between press and release gets no click, so a redraw waits for the release.
let pressed = false;
let heldBack = null;
addEventListener(
  "pointerdown",
  (event) => (pressed = !event.button && Boolean(event.target.closest?.("button, a, summary"))),
);
for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => {
    pressed = false;
    setTimeout(() => heldBack?.());
  });
}

/** Showing the same title again is a redraw, which keeps scroll and focus. A new title is a new screen. */
function presenter(signal) {
  const actionBar = h(".action-bar");
  let shown;
  return function show(frame, ...content) {
    const { title, back, tools, actions, wide = false, bare = false, pinned = false } = frame;
    if (signal.aborted) return;
    heldBack = pressed && title === shown ? () => show(frame, ...content) : null;
    if (heldBack) return;
    const main = document.getElementById("screen");
    document.title = `${title} · Tilesight`;
    document.body.classList.toggle("bare", bare);
    document.body.classList.toggle("has-actions", Boolean(actions));
    main.classList.toggle("wide", wide);
    actionBar.classList.toggle("pinned", pinned);
    fill(main, !bare && titleRow(title, back, tools), content, actions && fill(actionBar, actions));
    if (title === shown) return;
    shown = title;
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  };
}

async function draw(screen, given, signal) {
  closeSheets();
  const show = presenter(signal);
  try {
    await screen({ ...given, signal, show });
  } catch (error) {
    reportFault(error);
    const retry = h("button", { onclick: redrawCurrent }, t("Try again"));
    show({ title: "Tilesight", back: given.steps?.back ?? "/" }, notice(error.message, "error"), retry);
  }
}

/**
 * Let a step come back after a reload. Its `note` is JSON that names it, and some step beneath it has
 * `reopen(note)`, which makes it again from unfinished work, or gives nothing if that is gone.
 */
export const resumable = (step, { note, reopen }) => Object.assign(step, { note, reopen });

function reopened(first, trail) {
  const stack = [first];
  for (const note of trail) {
    const step = stack.reduceRight((found, each) => found || each.reopen?.(note), null);
    if (!step) break;
    stack.push(step);
  }
  return stack;
}

/** Screens that follow one another within one route, such as photo, check and verdict. The phone's Back goes back one. */
export function startSteps(screen, first, second) {
  if (screen.signal.aborted) return;
  const stack = second ? [first, second] : reopened(first, screen.trail);
  let current;
  let releases = [];
  const drawTop = () => {
    if (screen.signal.aborted) return;
    current?.abort();
    current = new AbortController();
    for (const release of releases) release();
    closeSheets();
    releases = stack.slice(1).map(() => onBack(steps.back));
    leaveTrail(stack.slice(1).flatMap(({ note }) => (note ? [note] : [])));
    draw(last(stack), { ...screen, steps }, current.signal);
  };
  const rewrite = (keep, ...added) => {
    stack.splice(keep, Infinity, ...added);
    drawTop();
  };
  const steps = {
    push: (step) => rewrite(stack.length, step),
    replace: (step) => rewrite(stack.length - 1, step),
    back: () => rewrite(Math.max(1, stack.length - 1)),
    backTo: (step) => rewrite(stack.indexOf(step) + 1),
    restart: () => rewrite(1),
  };
  screen.signal.addEventListener("abort", () => current.abort());
  redraw = drawTop;
  drawTop();
}

/** Draw the screen again, as after a change of language. A flow of steps keeps its place. */
export const redrawCurrent = () => redraw();

export async function openCurrent() {
  redraw = openCurrent;
  visit.abort();
  visit = new AbortController();
  const [path, search] = currentPath().split("?");
  closeSheets();
  beginVisit(path);
  const found = routes.find(({ pattern }) => pattern.test(path));
  if (!found) return go("/", { replace: true });
  const open = (screen) => {
    const parts = Object.entries(found.pattern.exec(path).groups ?? {});
    const params = Object.fromEntries(parts.map(([name, value]) => [name, decodeURIComponent(value)]));
    return found.screen({ ...screen, params, query: Object.fromEntries(new URLSearchParams(search)) });
  };
  await draw(open, { trail: arrive() }, visit.signal);
}

// Hash routes, and the frame that each screen is drawn in.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { notice } from "./ui.js";

const routes = [];
let visit = new AbortController();
let redraw = openCurrent;

/** route("/game/:name", async ({params, query, signal, show}) => ...). `signal` aborts when the screen is left. */
export function route(pattern, screen) {
  routes.push({ pattern: new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`), screen });
}

export const currentPath = () => location.hash.slice(1) || "/";

export function go(path, { replace = false } = {}) {
  if (path === currentPath()) openCurrent();
  else if (replace) location.replace(`#${path}`);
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
  let shown;
  return function show(frame, ...content) {
    const { title, back, tools, actions, wide = false, bare = false } = frame;
    if (signal.aborted) return;
    heldBack = pressed && title === shown ? () => show(frame, ...content) : null;
    if (heldBack) return;
    const main = document.getElementById("screen");
    document.title = `${title} · Tilesight`;
    document.body.classList.toggle("bare", bare);
    document.body.classList.toggle("has-actions", Boolean(actions));
    main.classList.toggle("wide", wide);
    fill(main, !bare && titleRow(title, back, tools), content, actions && h(".action-bar", actions));
    if (title === shown) return;
    shown = title;
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  };
}

async function draw(screen, given, signal) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const show = presenter(signal);
  try {
    await screen({ ...given, signal, show });
  } catch (error) {
    if (error.name !== "AbortError" && error.status === undefined) reportError(error);
    const retry = h("button", { onclick: redrawCurrent }, t("Try again"));
    show({ title: "Tilesight", back: given.steps?.back ?? "/" }, notice(error.message, "error"), retry);
  }
}

/** Screens that follow one another within one route, such as photo, check and verdict. The phone's Back goes back one. */
export function startSteps(screen, first) {
  const stack = [first];
  let current;
  let guarded = false;
  const drawTop = () => {
    if (screen.signal.aborted) return;
    current?.abort();
    current = new AbortController();
    // One extra entry in the browser's history stands for all the steps.
    if (stack.length > 1 && !guarded) history.pushState(null, "");
    guarded ||= stack.length > 1;
    draw(stack.at(-1), { ...screen, steps }, current.signal);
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
  const path = currentPath();
  const onBack = () => {
    if (currentPath() !== path) return;
    guarded = false;
    if (stack.length > 1) steps.back();
    else history.back();
  };
  addEventListener("popstate", onBack, { signal: screen.signal });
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
  const found = routes.find(({ pattern }) => pattern.test(path));
  if (!found) return go("/", { replace: true });
  const open = (screen) => {
    const parts = Object.entries(found.pattern.exec(path).groups ?? {});
    const params = Object.fromEntries(parts.map(([name, value]) => [name, decodeURIComponent(value)]));
    return found.screen({ ...screen, params, query: Object.fromEntries(new URLSearchParams(search)) });
  };
  await draw(open, {}, visit.signal);
}

// The controls that every screen shares.

import { onBack } from "./back.js";
import { fill, h, last, listen, uniqueId } from "./dom.js";
import { keepShieldOnTop } from "./double-taps.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

/** The open sheets, lowest first, as {dialog, close}. */
const sheets = [];

/** An error that did not come from the server is a fault of the page, and belongs in the console too. */
export function reportFault(error) {
  if (error.name !== "AbortError" && error.status === undefined) Promise.reject(error);
}

/** kind: "info", "warning", "error" or "good". */
export function notice(content, kind = "info") {
  return h(`.notice.${kind}`, { role: kind === "error" ? "alert" : null }, content);
}

export function toast(text, kind = "info") {
  const element = h(`.toast.${kind}`, text);
  fill(document.getElementById("toasts"), element);
  setTimeout(() => element.remove(), kind === "error" ? 8000 : 3500);
}

export const spinner = (text) => h(".waiting", { role: "status" }, h(".spinner"), text);

/** A click handler that ignores further taps until `work` has finished, and shows its error. */
export function once(work) {
  let running = false;
  return async (event) => {
    if (running) return;
    running = true;
    const button = event?.currentTarget;
    button?.setAttribute("aria-busy", true);
    try {
      await work(event);
    } catch (error) {
      if (error.name === "AbortError") return;
      reportFault(error);
      const dialog = last(sheets)?.dialog.querySelector(".sheet-body");
      dialog?.querySelector(":scope > .notice.error")?.remove();
      if (dialog) dialog.prepend(notice(error.message, "error"));
      else toast(error.message, "error");
    } finally {
      running = false;
      button?.removeAttribute("aria-busy");
    }
  };
}

/** A modal sheet. `build(close)` gives its content; the promise gives what `close` was called with, if anything. */
export function sheet(title, build) {
  return new Promise((resolve) => {
    const id = uniqueId();
    const dialog = h("dialog.sheet", { "aria-labelledby": id });
    const close = (result) => {
      if (!dialog.isConnected) return;
      release();
      sheets.splice(sheets.indexOf(entry), 1);
      dialog.close();
      dialog.remove();
      keepShieldOnTop(last(sheets)?.dialog);
      resolve(result);
    };
    const entry = { dialog, close };
    dialog.addEventListener("close", () => close());
    dialog.addEventListener("click", (event) => event.target === dialog && close());
    const cross = h("button.round", { "aria-label": t("Close"), onclick: () => close() }, icon("close"));
    fill(dialog, h(".title-row", h("h2", { id }, title), cross), h(".sheet-body.stack", build(close)));
    document.body.append(dialog);
    dialog.showModal();
    sheets.push(entry);
    keepShieldOnTop(dialog);
    const release = onBack(close);
  });
}

/** A sheet's fields and its one button, which the keyboard's Enter presses too. */
export function sheetForm(verb, work, ...fields) {
  const send = once(work);
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  const button = Object.assign(h("button.primary", verb), { type: "submit" });
  return h("form.stack", { onsubmit }, fields, button);
}

export const closeSheets = () => [...sheets].reverse().forEach(({ close }) => close());

export async function confirm(title, text, verb) {
  const answer = await sheet(title, (close) => [
    h("p", text),
    h(
      ".row.even",
      h("button", { onclick: () => close() }, t("Cancel")),
      h("button.danger", { onclick: () => close(true) }, verb),
    ),
  ]);
  return Boolean(answer);
}

export function chip(label, pressed, onclick, key) {
  return h("button.chip", { "aria-pressed": Boolean(pressed), "data-key": key, onclick }, label);
}

/**
 * A question answered by one tap. options: [{value, label, hint?, disabled?}]. With `multiple`, `value` is a list.
 * It keeps its own marks, so a form need not redraw. `even` gives every answer the same width.
 */
export function choice({ label, options, value, onchange, multiple = false, even = false, key = label }) {
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  const isOn = (option) => (multiple ? (value ?? []) : [value]).some((each) => same(each, option.value));
  const pick = (picked) => {
    const staysOn = (option) => isOn(option) !== (option === picked);
    value = multiple ? options.filter(staysOn).map((option) => option.value) : picked.value;
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", isOn(options[index])));
    onchange(value);
  };
  const buttons = options.map((option, index) => {
    const content = [h("span.label", option.label), option.hint && h("small", option.hint)];
    const button = chip(content, isOn(option), () => pick(option), `${key}:${index}`);
    button.disabled = Boolean(option.disabled);
    return button;
  });
  return h("fieldset.choice", h("legend", label), h(".chips", { class: even && "even" }, buttons));
}

export const field = (label, input, hint) => h("label.field", h("span", label), input, hint && h("small", hint));

export function select({ label, options, value, onchange, hint }) {
  const entries = options.map((option) => h("option", { selected: option.value === value }, option.label));
  const changed = (event) => onchange(options[event.target.selectedIndex].value);
  return field(label, h("select", { onchange: changed, "data-key": label }, entries), hint);
}

/** A large row that leads somewhere: give `href` (a route) or `onclick`. */
export function listRow({ title, hint, symbol, href, onclick, trailing = icon("next") }) {
  return h(
    href ? "a.list-row" : "button.list-row",
    { href: href && `#${href}`, onclick },
    symbol && (typeof symbol === "string" ? h("span.symbol.tinted", icon(symbol)) : h("span.symbol", symbol)),
    h("span.grow", h("strong", title), hint && h("small", hint)),
    trailing,
  );
}

/** Keep the screen on until `signal` aborts. Browsers allow it only on HTTPS and localhost. */
export function keepAwake(signal) {
  const hold = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  listen(document, "visibilitychange", hold, signal);
  hold();
}

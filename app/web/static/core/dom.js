// Building elements. Strings always become text nodes, so a player's name can never become markup.

const SVG = "http://www.w3.org/2000/svg";

const present = (children) => children.flat(Infinity).filter((child) => child === 0 || child);

function dress(element, classes, rest) {
  const first = rest[0];
  const attributes = first?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class")
      element.classList.add(
        ...String(value || "")
          .split(" ")
          .filter(Boolean),
      );
    else if (name === "style") Object.entries(value).forEach((rule) => element.style.setProperty(...rule));
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(rest));
  return element;
}

/** h("button.primary", {onclick}, "Text", child, [more]). The attributes may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (tag === "button") element.type = "button";
  return dress(element, classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElementNS(SVG, tag), classes, rest);
}

/**
 * Replace an element's children. One that is given again is left in place, so that a press on it or its playing video
 * is not interrupted. Keyboard focus moves to the new element with the same `data-key`.
 */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  for (const old of [...element.childNodes]) if (!wanted.includes(old)) old.remove();
  wanted.forEach(
    (child, at) => element.childNodes[at] === child || element.insertBefore(child, element.childNodes[at] ?? null),
  );
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

export function useStyles(url) {
  document.head.append(h("link", { rel: "stylesheet", href: url }));
}

/** crypto.randomUUID is missing on plain HTTP; getRandomValues is not. */
export function uniqueId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const last = (items) => items[items.length - 1];

/** Listen until `signal` aborts. Chromium 87 ignores the `signal` option of addEventListener. */
export function listen(target, name, handler, signal) {
  if (signal.aborted) return;
  target.addEventListener(name, handler);
  signal.addEventListener("abort", () => target.removeEventListener(name, handler));
}

// What this phone remembers. Private browsing may refuse storage; then choices last until the page closes.

const thisVisit = new Map();

export function recall(name, fallback = null) {
  if (thisVisit.has(name)) return thisVisit.get(name) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(`tilesight.${name}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`tilesight.${name}`, JSON.stringify(value));
    thisVisit.delete(name);
  } catch {
    thisVisit.set(name, value);
  }
}

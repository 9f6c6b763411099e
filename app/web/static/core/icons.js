import { svg } from "./dom.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  camera:
    "M3 8.5Q3 7 4.5 7H7.5l1.5-2.5h6L16.5 7h3Q21 7 21 8.5V18q0 1.5-1.5 1.5h-15Q3 19.5 3 18zM12 9.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  video: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  webcam: "M12 3a7 7 0 100 14 7 7 0 000-14M12 7.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M12 17v4M7 21h10",
  tiles: "M3 6h8v12H3zM13 6h8v12h-8zM7 12h.01M17 9.5v5",
  players: "M9 4.5a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4M3 20q0-6 6-6t6 6M16 5a3 3 0 010 6M18 14.5q3 1.2 3 5.5",
  book: "M12 6.5Q8.5 4 3 5v13q5.5-1 9 1.5 3.5-2.5 9-1.5V5q-5.5-1-9 1.5v13",
  more: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1.1 5.9L12 17l-5.3 2.9 1.1-5.9L3.5 9.8l5.9-.8z",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3.5 2",
};

export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: STROKES[name] }));
}

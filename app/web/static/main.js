// Starts the page: the bar, the theme and the router. Each imported screen registers its own routes.

import { loadTileNames } from "./core/catalogue.js";
import { fill, h } from "./core/dom.js";
import { icon } from "./core/icons.js";
import { language, strings } from "./core/language.js";
import { recall, remember } from "./core/preferences.js";
import { currentPath, go, openCurrent, redrawCurrent } from "./core/router.js";
import { tile } from "./core/tiles.js";
import { currentGame } from "./game/current.js";
import "./game/index.js";
import "./score/index.js";
import "./screens/more.js";
import "./screens/rules.js";
import "./teach/index.js";

const s = strings({
  score: ["Score", "算分"],
  game: ["Game", "牌局"],
  rules: ["Rules", "规则"],
  more: ["More", "更多"],
  sections: ["Sections", "栏目"],
});

const SECTIONS = [
  ["score", "/", "camera"],
  ["game", "/game", "players"],
  ["rules", "/rules", "book"],
  ["more", "/more", "more"],
];

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function switchLanguage() {
  remember("language", language() === "zh" ? "en" : "zh");
  drawBar();
  redrawCurrent();
}

function drawBar() {
  const chinese = language() === "zh";
  const theme = recall("theme", "auto");
  document.documentElement.lang = chinese ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
  const [here] = SECTIONS.findLast(([, path]) => currentPath().startsWith(path)) ?? [];
  const link = ([name, path, symbol]) =>
    h("a", { href: `#${path}`, "aria-current": name === here ? "page" : null }, icon(symbol), s[name]);
  fill(
    document.getElementById("bar"),
    h("a.brand", { href: "#/" }, h("span", { "aria-hidden": true }, tile("7z")), "Tilesight"),
    h("nav", { "aria-label": s.sections }, SECTIONS.map(link)),
    h(
      "button",
      { lang: chinese ? "en" : "zh-Hans", "data-key": "language", onclick: switchLanguage },
      chinese ? "English" : "中文",
    ),
  );
}

prefersDark.addEventListener("change", drawBar);
addEventListener("themechange", drawBar);
addEventListener("hashchange", () => {
  drawBar();
  openCurrent();
});
// A link to the route that is already open starts it afresh.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.getAttribute("href") !== `#${currentPath()}`) return;
  event.preventDefault();
  go(currentPath());
});
// A file dropped beside its target would otherwise replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());

drawBar();
// If the server is away, the first screen says so.
const [, game] = await Promise.allSettled([loadTileNames(), !location.hash && currentGame()]);
// A phone that has just scanned the code goes straight to tonight's game.
if (game.value) go(game.value.path, { replace: true });
else openCurrent();

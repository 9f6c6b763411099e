// Starts the page: the bar, the theme and the router. Each imported screen registers its own routes.

import { get } from "./core/api.js";
import { fill, h, last } from "./core/dom.js";
import { icon } from "./core/icons.js";
import { language, setLanguage, t } from "./core/language.js";
import { recall, remember } from "./core/preferences.js";
import { currentPath, go, openCurrent, redrawCurrent } from "./core/router.js";
import { once } from "./core/ui.js";
import "./game/index.js";
import { currentGame, followTable } from "./game/shared/current.js";
import "./screens/home.js";
import "./screens/more.js";
import "./screens/rules.js";
import "./teach/index.js";
import { loadTileNames } from "./views/declared.js";
import { tile } from "./views/tiles.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let languages = [];

/** The language that this phone chose, or else the one for its locale. */
async function loadLanguage(wanted) {
  const known = await get("/page/languages", { query: { locale: navigator.language } });
  const withCode = (code) => known.languages.find((each) => each.code === code);
  const chosen = withCode(wanted) ?? withCode(known.for_locale);
  setLanguage({ ...chosen, catalogue: chosen.code === "en" ? null : await get(`/catalogues/${chosen.code}.json`) });
  languages = known.languages;
}

const switchLanguage = once(async ({ target }) => {
  await loadLanguage(target.value).finally(drawBar);
  remember("language", target.value);
  redrawCurrent();
});

function drawBar() {
  const sections = [
    [t("Score"), "/", "camera"],
    [t("Game"), "/game", "players"],
    [t("Rules"), "/rules", "book"],
    [t("More"), "/more", "more"],
  ];
  const theme = recall("theme", "auto");
  document.documentElement.lang = language().tag;
  document.documentElement.dataset.theme = theme === "auto" ? (prefersDark.matches ? "dark" : "light") : theme;
  const [here] = last(sections.filter(([, path]) => currentPath().startsWith(path))) ?? [];
  const link = ([name, path, symbol]) =>
    h("a", { href: `#${path}`, "aria-current": name === here ? "page" : null }, icon(symbol), name);
  const option = ({ code, tag, name }) =>
    h("option", { value: code, lang: tag, selected: code === language().code }, name);
  fill(
    document.getElementById("bar"),
    h("a.brand", { href: "#/" }, h("span", { "aria-hidden": true }, tile("7z")), "Tilesight"),
    h("nav", { "aria-label": t("Sections") }, sections.map(link)),
    h(
      "select",
      { "aria-label": t("Language"), "data-key": "language", onchange: switchLanguage },
      languages.map(option),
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

async function start() {
  // If the server is away, the first screen says so.
  const [game] = await Promise.allSettled([
    !location.hash && currentGame(),
    loadTileNames(),
    loadLanguage(recall("language")),
  ]);
  drawBar();
  // A phone that has just scanned the code goes straight to tonight's game, unless it was in the middle of a hand.
  if (game.value && !history.state?.trail?.length) followTable(game.value.name);
  else openCurrent();
}

start();

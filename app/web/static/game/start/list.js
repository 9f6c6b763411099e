// The games that are kept.

import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { t } from "../../core/language.js";
import { go, route } from "../../core/router.js";
import { field, listRow, notice, once, sheet } from "../../core/ui.js";
import { tileRow } from "../../views/tiles.js";
import { followTable, listGames, tablesGame } from "../shared/current.js";
import { dateText } from "../shared/entry-view.js";
import { gamePage } from "../shared/game.js";

function importButton() {
  const send = async (file, name) => go(gamePage((await post("/api/game-files", file, { query: { name } })).name));
  const rename = (file, error) =>
    sheet(t("Import a game"), () => {
      const name = h("input");
      return [
        notice(error.message),
        field(t("Name of this game"), name),
        h("button.primary", { onclick: once(() => send(file, name.value)) }, t("Import a game")),
      ];
    });
  const onchange = once(async () => {
    const [file] = input.files;
    if (!file) return;
    try {
      await send(file);
    } catch (error) {
      if (error.body?.error_id !== "game_exists") throw error;
      await rename(file, error);
    } finally {
      input.value = "";
    }
  });
  const input = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange });
  return [h("button.quiet", { onclick: () => input.click() }, t("Import a game")), input];
}

function drawList(show, games) {
  const day = (at) => dateText(at, { dateStyle: "medium" });
  const row = ({ name, players, updated }) =>
    listRow({ title: name, hint: `${players.join(", ")} · ${day(updated)}`, href: gamePage(name) });
  show(
    { title: t("Games") },
    h(
      "section.felt.hero",
      h(".fan", { "aria-hidden": true }, tileRow("1z2z7z3z4z")),
      h("p", t("Keep the score for the whole evening, on everyone's phone.")),
      h("a.button.gold", { href: "#/games/new" }, icon("plus"), t("New game")),
    ),
    games.length > 0 && [
      h(
        ".row.even",
        h("a.button", { href: "#/games/standings" }, icon("chart"), t("Standings")),
        h("a.button", { href: "#/games/people" }, icon("players"), t("People")),
      ),
      h(".list", games.map(row)),
    ],
    importButton(),
  );
}

route("/games", async ({ show, signal }) => drawList(show, await listGames(signal)));

route("/game", async ({ show, signal }) => {
  const game = await tablesGame(signal);
  if (game) followTable(game.name);
  else drawList(show, await listGames(signal));
});

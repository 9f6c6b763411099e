// Saving everything in one file, and restoring such a file.

import { post } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { say, t } from "../core/language.js";
import { route } from "../core/router.js";
import { notice, once, spinner } from "../core/ui.js";

route("/more/backup", ({ show }) => {
  const outcome = h(".stack", { "aria-live": "polite" });
  const restore = once(async () => {
    const [file] = input.files;
    if (!file) return;
    fill(outcome, spinner(t("Restoring…")));
    try {
      await post("/page/backup/check", { size: file.size, start: await file.slice(0, 4).text() });
      const [added, ...more] = (await post("/api/backup", file)).lines.map((line) => say(line, "text"));
      fill(
        outcome,
        notice(added, "good"),
        more.map((line) => notice(line)),
      );
    } catch (error) {
      fill(outcome, notice(error.message, "error"));
    } finally {
      input.value = "";
    }
  });
  const input = h("input", { type: "file", accept: ".zip,application/zip", hidden: true, onchange: restore });
  show(
    { title: t("Backup"), back: "/more" },
    h(
      "section.card.stack",
      h("p", t("One file holds all games, photos, house rules and taught sets. Keep it away from this computer.")),
      h("a.button.primary", { href: "/api/backup", download: true }, icon("download"), t("Save everything")),
    ),
    h(
      "section.card.stack",
      h("p", t("Restoring adds to what is here. Nothing is replaced: if two things of one name differ, both are kept.")),
      h("button", { onclick: () => input.click() }, t("Restore a backup")),
      input,
      outcome,
    ),
  );
});

// Scoring a hand with no game kept: the rules and the table are whatever this phone last chose.

import { h } from "../core/dom.js";
import { t, tIn } from "../core/language.js";
import { recall, remember } from "../core/preferences.js";
import { openCurrent, route } from "../core/router.js";
import { listRow, once, sheet } from "../core/ui.js";
import { finish, unfinished } from "../core/unfinished.js";
import { currentGame } from "../game/shared/current.js";
import { scoreAlone } from "../score/alone.js";
import { manyPhotosRow } from "../score/many/many.js";
import { describeRules, listRules, rulesTitle } from "../views/declared.js";
import { optionsForm } from "../views/forms.js";
import { rulesList } from "../views/rules-list.js";

function useRules({ id }) {
  remember("rules", id);
  openCurrent();
}

async function changeOptions(name, options) {
  const rules = await describeRules(name);
  const { chosen } = unfinished(`options of ${name}`, { chosen: { ...options } });
  await sheet(t("House options"), (close) => {
    const save = (wanted) =>
      once(async () => {
        const changed = ([id, value]) =>
          JSON.stringify(value) !== JSON.stringify(rules.options.find((each) => each.id === id).value);
        const kept = Object.fromEntries(Object.entries(wanted).filter(changed));
        await describeRules(name, kept);
        remember(`options.${name}`, kept);
        finish(`options of ${name}`);
        close();
        openCurrent();
      });
    const buttons = [
      h("button", { onclick: save({}) }, t("Reset")),
      h("button.primary", { onclick: save(chosen) }, t("Done")),
    ];
    return [optionsForm(rules, chosen), h(".row.even.sheet-foot", buttons)];
  });
}

function rulesRows(known, rules, options) {
  const count = Object.keys(options).length;
  const pick = () =>
    sheet(t("Which game do you play?"), () => rulesList(known, (each) => ({ onclick: () => useRules(each) })));
  return h(
    ".list",
    listRow({
      title: rulesTitle(rules),
      symbol: "book",
      onclick: pick,
      trailing: h("span.badge", tIn("verb", "Change")),
    }),
    listRow({
      title: t("House options"),
      hint: count ? t("{count} changed", { count }) : t("The usual rules"),
      symbol: "more",
      onclick: once(() => changeOptions(rules.id, options)),
    }),
  );
}

route("/", async (screen) => {
  const [known, game] = await Promise.all([listRules(), currentGame().catch(() => null)]);
  const intro = () =>
    game &&
    h(
      ".list",
      listRow({
        title: t("Record a win in {game}", { game: game.name }),
        hint: t("A hand scored below is not recorded."),
        symbol: "players",
        href: game.winPath,
      }),
    );
  const name = recall("rules");
  if (!known.rules.some(({ id }) => id === name)) {
    return screen.show(
      { title: t("Which game do you play?") },
      intro(),
      rulesList(known, (each) => ({ onclick: () => useRules(each) })),
    );
  }
  const options = recall(`options.${name}`, {});
  const rules = await describeRules(name, options).catch((error) => {
    // The house rules may have been rewritten since these options were chosen.
    if (error.status === 400) remember(`options.${name}`, {});
    throw error;
  });
  scoreAlone(screen, rules, options, { intro, captureExtras: () => [rulesRows(known, rules, options), manyPhotosRow()] });
});

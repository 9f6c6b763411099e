// Making and editing house rules: the form, each problem beside its field, trying a hand, and saving.

import { get, post, request } from "../../core/api.js";
import { fill, h, uniqueId, useStyles } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { say, t } from "../../core/language.js";
import { recall, remember } from "../../core/preferences.js";
import { go, openCurrent, route } from "../../core/router.js";
import { confirm, field, once, toast } from "../../core/ui.js";
import { finish, finishing, unfinished } from "../../core/unfinished.js";
import { scoreAlone } from "../../score/alone.js";
import { describeRules, tableTitle } from "../../views/declared.js";
import { changesIn, draftOf, isBlank, optionsIn } from "./draft.js";
import { bonusesPart, optionsPart, place, tablePart, valuesPart } from "./parts.js";

useStyles("/static/screens/house-rules/editor.css");

const TYPING_MILLISECONDS = 300;
const NAME = "#name";

const rulesPage = (name, path = "") => `/rules/${encodeURIComponent(name)}${path}`;
const rulesUrl = (name) => `/api/house-rules/${encodeURIComponent(name)}`;

function onwardAtEnter(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  const boxes = [...event.currentTarget.querySelectorAll("details[open] input:not([type=checkbox])")];
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  if (!next) return event.target.blur();
  next.focus();
  next.select();
}

class Editor {
  #timer;
  #asked = 0;

  /** `saved` is the name of the house rules that are being edited, or null for new ones. */
  constructor(game, saved, work, screen) {
    Object.assign(this, { game, saved, work, screen });
  }

  #changed = () => {
    clearTimeout(this.#timer);
    // Save says so if the server is away.
    this.#timer = setTimeout(() => this.#check().catch(() => {}), TYPING_MILLISECONDS);
  };

  /** Gives whether all is well. A row that is still half empty is left in peace, unless `isFinal`. */
  async #check({ isFinal = false } = {}) {
    clearTimeout(this.#timer);
    const turn = ++this.#asked;
    const changes = changesIn(this.work.draft);
    const asked = { rules: this.game.id, changes: changes.map(({ key, value }) => [key, value]) };
    const { problems, rules } = await post("/page/house-rules/check", asked, { signal: this.screen.signal });
    if (turn !== this.#asked) return false;
    this.#showRules(rules);
    const placed = problems.map((problem) => {
      const { place, rowPlaces } = changes[problem.change];
      return { place: problem.row === null ? place : rowPlaces[problem.row], text: say(problem, "error") };
    });
    this.#showProblems(placed, isFinal);
    return !problems.length;
  }

  /** What the good changes come to: the values that follow from them, and what they leave without effect. */
  #showRules({ patterns, tables }) {
    for (const { id, value, played } of patterns) {
      const view = this.form.querySelector(`[data-place="values.${id}"]`);
      const box = view.querySelector("input");
      box.placeholder = value;
      view.querySelector(".idle").hidden = played || !Number(box.value);
    }
    for (const { id, in_use } of tables) {
      const fold = this.form.querySelector(`[data-place="tables.${id}"]`).closest("details");
      fold.querySelector(".idle").hidden = in_use;
    }
  }

  #showProblems(problems, isFinal) {
    for (const each of this.form.querySelectorAll(".problem")) each.remove();
    for (const each of this.form.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
    for (const { place, text } of problems) {
      const view = this.form.querySelector(`[data-place="${CSS.escape(place)}"]`);
      const boxes = [...(view?.querySelectorAll("input, select") ?? [])];
      if (!view || (!isFinal && view.querySelector(".pair-row") && boxes.some(({ value }) => isBlank(value)))) continue;
      const id = uniqueId();
      view.append(h("p.problem", { id, role: "alert" }, text));
      for (const box of boxes) {
        box.setAttribute("aria-invalid", true);
        box.setAttribute("aria-describedby", id);
      }
    }
    for (const fold of this.form.querySelectorAll("details.card")) {
      const hasProblem = Boolean(fold.querySelector(".problem"));
      fill(fold.querySelector("summary .loss"), hasProblem && t("Needs mending"));
      if (isFinal && hasProblem) fold.open = true;
    }
    if (!isFinal) return;
    this.form.querySelector("[aria-invalid]")?.focus();
    this.form.querySelector(".problem")?.scrollIntoView({ block: "center" });
  }

  #tryHand = once(async () => {
    if (!(await this.#check({ isFinal: true }))) return;
    remember("rules-on-trial", { game: this.game.id, options: optionsIn(this.work.draft) });
    go(rulesPage(this.screen.params.name, "/try"));
  });

  #save = once(async () => {
    if (!(await this.#check({ isFinal: true }))) return;
    const { draft, version } = this.work;
    const name = this.work.name.trim();
    const refuseName = (text) => this.#showProblems([{ place: NAME, text }], true);
    if (!name) return refuseName(t("Give these rules a name."));
    const wanted = { name, rules: this.game.id, options: optionsIn(draft), version };
    const send = async (more) => {
      const stored = await finishing(post("/api/house-rules", { ...wanted, ...more }));
      // Options that this phone once laid over these rules would hide what has just been saved.
      remember(`options.${stored.name}`, {});
      toast(t("Saved. Games that have begun keep their rules."));
      go(rulesPage(stored.name), { replace: true });
    };
    try {
      await send();
    } catch (error) {
      if (error.body?.error_id === "house_rules") return refuseName(error.message);
      if (error.body?.error_id !== "house_rules_exist") throw error;
      const why =
        name === this.saved
          ? t("Someone has changed {name} since you began. Their changes would be lost.", { name })
          : t("There are already house rules called {name}. They would be lost.", { name });
      if (await confirm(t("Replace them?"), why, t("Replace"))) await send({ replace: true });
    }
  });

  #startAgain = once(async () => {
    if (!(await confirm(t("Start again"), t("What you have not saved will be lost."), t("Start again")))) return;
    finish();
    openCurrent();
  });

  #remove = once(async () => {
    const [verb, name] = [t("Delete these house rules"), this.saved];
    const why = t("{name} will be gone for good. Games that have begun keep their rules.", { name });
    if (!(await confirm(verb, why, t("Delete")))) return;
    await finishing(request("DELETE", rulesUrl(name)));
    go("/rules", { replace: true });
  });

  draw() {
    const { game, work } = this;
    const given = [work.draft, this.#changed];
    const fold = (title, content, note) =>
      h("details.card", h("summary", h("span.grow", title, note), h("small.loss")), h(".stack", content));
    const unused = () => h("small.idle", { hidden: true }, t("Not the table chosen in the options"));
    const oninput = ({ target }) => (work.name = target.value);
    this.form = h(
      ".stack.house-rules",
      { onkeydown: onwardAtEnter },
      place(NAME, field(t("Name of these rules"), h("input", { value: work.name, autocomplete: "off", oninput }))),
      h(
        ".folds",
        game.options.length > 0 && fold(t("Options and limits"), optionsPart(game, ...given)),
        fold(t("Pattern values"), valuesPart(game, ...given)),
        game.tables.map((table) => fold(tableTitle(game, table), tablePart(game, table, ...given), unused())),
        fold(t("Your own patterns"), bonusesPart(game, ...given)),
      ),
    );
    this.screen.show(
      {
        title: t("House rules for {game}", { game: say(game, "name") }),
        back: rulesPage(this.screen.params.name),
        actions: [
          h("button", { onclick: this.#tryHand }, t("Try a hand")),
          h("button.primary", { onclick: this.#save }, t("Save")),
        ],
      },
      this.form,
      h("button.quiet", { onclick: this.#startAgain }, icon("undo"), t("Start again")),
      this.saved && h("button.danger", { onclick: this.#remove }, icon("trash"), t("Delete these house rules")),
    );
    return this.#check();
  }
}

route("/rules/:name/edit", async (screen) => {
  const { params, signal } = screen;
  const stored = await get(rulesUrl(params.name), { signal });
  const game = await describeRules(stored.game);
  if (signal.aborted) return;
  const saved = stored.name === game.id ? null : stored.name;
  // New rules begin as this phone has been scoring the game.
  const draft = draftOf(saved ? stored.options : recall(`options.${game.id}`, {}));
  const work = unfinished(`house rules for ${game.id}`, { name: saved ?? "", version: stored.version, draft });
  await new Editor(game, saved, work, screen).draw();
});

route("/rules/:name/try", async (screen) => {
  const back = rulesPage(screen.params.name, "/edit");
  const trial = recall("rules-on-trial");
  if (!trial) return go(back, { replace: true });
  scoreAlone(screen, await describeRules(trial.game, trial.options), trial.options, {
    title: () => t("Try a hand"),
    back,
    underVerdict: () => h("a.button", { href: `#${back}` }, icon("edit"), t("Back to the house rules")),
  });
});

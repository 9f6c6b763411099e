// The taught sets.

import { get, post, request } from "../core/api.js";
import { h, uniqueId } from "../core/dom.js";
import { t } from "../core/language.js";
import { go, route, startSteps } from "../core/router.js";
import { confirm, listRow, notice, once, sheet } from "../core/ui.js";
import { allTiles, tileName } from "../views/declared.js";
import { lessonsPath, putOnTable, tableSets } from "../views/table-set.js";
import { tile, tileKeyboard } from "../views/tiles.js";
import { missingView, planStep, setPath } from "./lesson.js";

route("/more/sets", async ({ show, signal }) => {
  const { names, set } = await tableSets(signal);
  const row = (name) =>
    listRow({ title: name, hint: name === set && t("In use"), symbol: "tiles", href: lessonsPath(name) });
  show(
    { title: t("Teach your tiles"), back: "/more" },
    h(
      "p",
      t("Most sets are read with no lesson. For cards, jokers or unusual faces, one photo teaches Tilesight yours."),
    ),
    names.length > 0 && h(".list", names.map(row)),
    h("a.button.primary", { href: "#/more/teach" }, t("Teach a new set")),
  );
});

const lessonView = (lesson) => [h("img.learnt", { src: lesson.picture, alt: "" }), tile(lesson.tile)];

/** Gives {tile}, which is null to remove the lesson, or nothing. */
const askAboutLesson = (lesson) =>
  sheet(t("Which tile is this?"), (close) => [
    h(
      ".row",
      h("span.pair", lessonView(lesson)),
      h("button.danger.grow", { onclick: () => close({ tile: null }) }, t("Forget this picture")),
    ),
    tileKeyboard(allTiles(), (code) => close({ tile: code })),
  ]);

/** `last` is the change just made, as {key, words}. */
async function showSet(screen, last) {
  const { show, signal } = screen;
  const { name } = screen.params;
  let problem;
  // A damaged set must still be shown, so that it can be forgotten.
  const lessons = await get(`/page/sets/${encodeURIComponent(name)}/lessons`, { signal }).catch((error) => {
    if (error.status !== 400) throw error;
    problem = error.message;
  });
  const inUse = name === (await tableSets(signal)).set;
  const thenShow = (work) => once(async () => showSet(screen, await work()));

  const mend = (lesson) =>
    thenShow(async () => {
      const [answer, key] = [await askAboutLesson(lesson), uniqueId()];
      if (!answer || answer.tile === lesson.tile) return last;
      await post(`/page/lessons/${key}`, { set: name, id: lesson.id, tile: answer.tile });
      return {
        key,
        words: answer.tile
          ? t("Now remembered as {name}.", { name: tileName(answer.tile) })
          : t("The picture is forgotten."),
      };
    });
  const undo = thenShow(async () => void (await post(`/page/undo/${last.key}`)));
  const toggle = thenShow(async () => void (await putOnTable(inUse ? null : name)));
  const forget = once(async () => {
    if (
      !(await confirm(
        t("Forget this set"),
        t("Everything taught for {name} will be lost.", { name }),
        t("Forget this set"),
      ))
    )
      return;
    await request("DELETE", setPath(name));
    go("/more/sets", { replace: true });
  });
  const group = (title, shown) =>
    shown.length > 0 &&
    h(
      "fieldset",
      h("legend", title),
      h(
        ".lessons",
        shown.map((lesson) => h("button.pair", { "data-key": lesson.id, onclick: mend(lesson) }, lessonView(lesson))),
      ),
    );
  const known = () => {
    const taught = lessons.filter((lesson) => !lesson.corrected);
    const missing = allTiles().filter((code) => !lessons.some((lesson) => lesson.tile === code));
    return [
      h(
        "p",
        lessons.length
          ? t("Tap a picture that has the wrong name.")
          : t("Nothing yet. Each tile that you correct is remembered here."),
      ),
      group(t("From corrections"), lessons.filter((lesson) => lesson.corrected).reverse()),
      group(t("From lessons"), taught),
      h(
        "button",
        { class: !inUse && "primary", onclick: toggle },
        inUse ? t("Stop reading with this set") : t("Read with this set"),
      ),
      h("a.button", { href: `#/more/teach?${new URLSearchParams({ name })}` }, t("Add more tiles")),
      taught.length > 0 && missingView({ missing }),
    ];
  };
  const actions =
    last && h(".row.grow", h("span.grow", { role: "status" }, last.words), h("button", { onclick: undo }, t("Undo")));
  show(
    { title: name, back: "/more/sets", actions },
    problem ? notice(problem, "error") : known(),
    h("button.danger", { onclick: forget }, t("Forget this set")),
  );
}

route("/more/sets/:name", (screen) => showSet(screen));

route("/more/teach", (screen) => startSteps(screen, planStep(screen.query.name)));

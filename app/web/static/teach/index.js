// The taught sets.

import { get, post, request } from "../core/api.js";
import { allTiles, tileName } from "../core/catalogue.js";
import { h, uniqueId } from "../core/dom.js";
import { go, route, startSteps } from "../core/router.js";
import { tile, tileKeyboard } from "../core/tiles.js";
import { confirm, listRow, notice, once, sheet } from "../core/ui.js";
import { missingView, planStep, setPath } from "./lesson.js";
import { s } from "./strings.js";
import { lessonsPath, putOnTable, tableSets } from "./table-set.js";

route("/more/sets", async ({ show, signal }) => {
  const { names, set } = await tableSets(signal);
  const row = (name) =>
    listRow({ title: name, hint: name === set && s.inUse, symbol: "tiles", href: lessonsPath(name) });
  show(
    { title: s.title, back: "/more" },
    h("p", s.why),
    names.length > 0 && h(".list", names.map(row)),
    h("a.button.primary", { href: "#/more/teach" }, s.newSet),
  );
});

const lessonView = (lesson) => [h("img.learnt", { src: lesson.picture, alt: "" }), tile(lesson.tile)];

/** Gives {tile}, which is null to remove the lesson, or nothing. */
const askAboutLesson = (lesson) =>
  sheet(s.whichTile, (close) => [
    h(
      ".row",
      h("span.pair", lessonView(lesson)),
      h("button.danger.grow", { onclick: () => close({ tile: null }) }, s.removeLesson),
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
      return { key, words: answer.tile ? s.renamed(tileName(answer.tile)) : s.removed };
    });
  const undo = thenShow(async () => void (await post(`/page/undo/${last.key}`)));
  const toggle = thenShow(async () => void (await putOnTable(inUse ? null : name)));
  const forget = once(async () => {
    if (!(await confirm(s.forget, s.forgetWarning(name), s.forget))) return;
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
      h("p", lessons.length ? s.tapLesson : s.noLessons),
      group(s.corrected, lessons.filter((lesson) => lesson.corrected).reverse()),
      group(s.taught, taught),
      h("button", { class: !inUse && "primary", onclick: toggle }, inUse ? s.stopUsing : s.use),
      h("a.button", { href: `#/more/teach?${new URLSearchParams({ name })}` }, s.addMore),
      taught.length > 0 && missingView({ missing }),
    ];
  };
  const actions =
    last && h(".row.grow", h("span.grow", { role: "status" }, last.words), h("button", { onclick: undo }, s.undo));
  show(
    { title: name, back: "/more/sets", actions },
    problem ? notice(problem, "error") : known(),
    h("button.danger", { onclick: forget }, s.forget),
  );
}

route("/more/sets/:name", (screen) => showSet(screen));

route("/more/teach", (screen) => startSteps(screen, planStep(screen.query.name)));

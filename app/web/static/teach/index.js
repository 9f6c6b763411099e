// The taught sets.

import { get, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { say } from "../core/language.js";
import { recall, remember } from "../core/preferences.js";
import { go, redrawCurrent, route, startSteps } from "../core/router.js";
import { tileRow } from "../core/tiles.js";
import { confirm, listRow, notice, once } from "../core/ui.js";
import { missingView, planStep, setPath } from "./lesson.js";
import { s } from "./strings.js";

route("/more/sets", async ({ show, signal }) => {
  const { sets } = await get("/api/sets", { signal });
  const row = ({ name }) =>
    listRow({
      title: name,
      hint: name === recall("set") && s.inUse,
      symbol: "tiles",
      href: `/more/sets/${encodeURIComponent(name)}`,
    });
  show(
    { title: s.title, back: "/more" },
    h("p", s.why),
    sets.length > 0 && h(".list", sets.map(row)),
    h("a.button.primary", { href: "#/more/teach" }, s.newSet),
  );
});

route("/more/sets/:name", async ({ params: { name }, show, signal }) => {
  // A damaged set must still be shown, so that it can be forgotten.
  const taught = await get(setPath(name), { signal }).catch((error) =>
    error.status === 400 ? error.body : Promise.reject(error),
  );
  const inUse = name === recall("set");
  const toggle = () => {
    remember("set", inUse ? null : name);
    redrawCurrent();
  };
  const forget = once(async () => {
    if (!(await confirm(s.forget, s.forgetWarning(name), s.forget))) return;
    await request("DELETE", setPath(name));
    go("/more/sets", { replace: true });
  });
  const known = () => [
    h(".felt", tileRow(taught.faces)),
    h("button", { class: !inUse && "primary", onclick: toggle }, inUse ? s.stopUsing : s.use),
    h("a.button", { href: `#/more/teach?${new URLSearchParams({ name })}` }, s.addMore),
    missingView(taught),
  ];
  show(
    { title: name, back: "/more/sets" },
    taught.error ? notice(say(taught, "error"), "error") : known(),
    h("button.danger", { onclick: forget }, s.forget),
  );
});

route("/more/teach", (screen) => startSteps(screen, planStep(screen.query.name)));

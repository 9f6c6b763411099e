// Everyone who has played: counting two spellings as one person, and no longer offering a name.

import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t, tCount } from "../../core/language.js";
import { route } from "../../core/router.js";
import { listRow, once, sheet, toast } from "../../core/ui.js";
import { listPeople } from "../shared/people.js";
import { dayText } from "./standings.js";

function personSheet({ name, spellings, forgotten }, people, redraw) {
  sheet(name, (close) => {
    const sending = (path, body, news) =>
      once(async () => {
        await post(`/api/people/${path}`, body);
        await redraw();
        close();
        toast(news);
      });
    const merge = ({ name: other }) => {
      const news = t("{name} now counts as {other}", { name, other });
      return h("button.chip", { onclick: sending("spellings", { name, same_as: other }, news) }, other);
    };
    const separate = (spelling) => {
      const news = t("{name} is a person apart again", { name: spelling });
      const onclick = sending("spellings", { name: spelling, same_as: null }, news);
      return h("button", { onclick }, t("{name} is someone else", { name: spelling }));
    };
    const others = people.filter((each) => each.name !== name);
    const offer = forgotten ? t("Offer this name for new games") : t("Stop offering this name for new games");
    return [
      h(
        "fieldset.stack.close",
        h("legend", t("Is this another spelling of someone?")),
        h(".chips", others.map(merge)),
        h("small", t("Their standings are then added together. No game changes, and it can be taken back.")),
      ),
      spellings.map(separate),
      h("button", { onclick: sending("forgotten", { name, forgotten: !forgotten }, t("Saved")) }, offer),
    ];
  });
}

route("/games/people", async ({ show, signal }) => {
  async function draw() {
    const people = await listPeople(signal);
    const row = (person) => {
      const facts = [
        tCount("{count} game", "{count} games", person.games),
        dayText(person.last_played),
        ...person.spellings.map((name) => t("also {name}", { name })),
        person.forgotten && t("not offered"),
      ];
      const hint = facts.filter(Boolean).join(" · ");
      return listRow({ title: person.name, hint, onclick: () => personSheet(person, people, draw) });
    };
    show(
      { title: t("People"), back: "/games" },
      h(
        "p.muted",
        people.length ? t("Tap a name if it is a second spelling of someone.") : t("Nobody has played yet."),
      ),
      people.length > 0 && h(".list", people.map(row)),
    );
  }
  await draw();
});

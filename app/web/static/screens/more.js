// Everything that is done once: inviting phones, teaching a set, the theme.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { recall, remember } from "../core/preferences.js";
import { route } from "../core/router.js";
import { choice, listRow } from "../core/ui.js";
import "./backup.js";
import { stopButton } from "./hosting.js";

function useTheme(theme) {
  remember("theme", theme);
  dispatchEvent(new Event("themechange"));
}

route("/more", ({ show }) => {
  const names = { auto: t("Automatic"), light: t("Light"), dark: t("Dark") };
  const themes = Object.entries(names).map(([value, label]) => ({ value, label }));
  show(
    { title: t("More") },
    h(
      ".list",
      listRow({ title: t("Invite a phone"), hint: t("Show the QR code"), symbol: "qr", href: "/more/invite" }),
      listRow({
        title: t("Teach your tiles"),
        hint: t("For cards, jokers or unusual faces"),
        symbol: "tiles",
        href: "/more/sets",
      }),
      listRow({ title: t("Backup"), hint: t("Save everything, or restore it"), symbol: "download", href: "/more/backup" }),
    ),
    choice({ label: t("Appearance"), options: themes, value: recall("theme", "auto"), even: true, onchange: useTheme }),
    h(
      "section.card.stack",
      h("h2", t("Taking a good photo")),
      h(
        "ul.tips",
        [
          t("Lay the hand face up in one or two rows, away from the discards."),
          t("Leave a gap around claimed sets and the winning tile, and you are asked less."),
          t("Fill the picture with the hand, from above, with no glare on the faces."),
        ].map((tip) => h("li", tip)),
      ),
    ),
    h(
      "section.card.stack",
      h("h2", t("A webcam over the table")),
      h("p", t("Start Tilesight with this command, and Table camera appears wherever a hand is scored:")),
      h("p", h("code", "tilesight serve --lan --camera 0")),
    ),
    stopButton(),
  );
});

// The host's screens: the code that phones scan, help for one that cannot connect, and stopping the server.

import { follow, post } from "../core/api.js";
import { h, useStyles } from "../core/dom.js";
import { t, tCount } from "../core/language.js";
import { go, redrawCurrent, route } from "../core/router.js";
import { confirm, notice, once, spinner } from "../core/ui.js";

const HELP_AFTER_MILLISECONDS = 60000;

useStyles("/static/screens/hosting.css");

export function stopButton() {
  const stop = once(async () => {
    const warning = t("It stops for every phone. Games are saved, and go on when it is started again.");
    if (!(await confirm(t("Stop Tilesight"), warning, t("Stop Tilesight")))) return;
    await post("/page/stop");
    go("/more/stopped", { replace: true });
  });
  return h("button.danger", { onclick: stop }, t("Stop Tilesight"));
}

route("/more/stopped", ({ show }) =>
  show(
    { title: t("Tilesight has stopped") },
    notice(t("Your games are saved, and you can close this page. To play again, start Tilesight on the computer."), "good"),
  ),
);

const codeView = ({ qr_code: qrCode, phones }) =>
  h(
    "section.felt.invitation",
    h("img", { src: qrCode, alt: t("The QR code of the link below") }),
    h(
      ".stack",
      h(
        "ol",
        h("li", t("Put each phone on the same Wi-Fi as the computer.")),
        h("li", t("Point its camera at this code, and tap the link.")),
        h("li", t("Leave the computer on while you play.")),
      ),
      h(
        "p",
        { role: "status" },
        phones ? tCount("{count} phone has joined.", "{count} phones have joined.", phones) : t("Waiting for phones…"),
      ),
    ),
  );

function helpView() {
  const advice = [
    [
      t("Guest Wi-Fi"),
      t(
        "A guest, hotel or café network keeps devices apart. Use the home's main Wi-Fi, or put the computer and the other phones on one phone's hotspot.",
      ),
    ],
    [t("Mobile data or a VPN"), t("Turn both off on the phone, and any VPN on the computer. Then scan again.")],
    [
      t("The firewall on Windows"),
      t(
        "In Windows Security, open Firewall & network protection, then Allow an app through firewall, and tick Python. In the Wi-Fi's properties, choose Private network.",
      ),
    ],
    [
      t("The firewall on a Mac"),
      t("In System Settings, open Network, Firewall, Options, and allow incoming connections for Python."),
    ],
    [t("The firewall on Linux"), t("Allow incoming TCP connections on port {port}.", { port: location.port })],
  ];
  return h(
    "details",
    h("summary", t("A phone cannot connect?")),
    h(
      ".stack",
      advice.map(([cause, cure]) => h("div", h("h3", cause), h("p", cure))),
    ),
  );
}

const noNetworkView = () =>
  notice(
    t(
      "This computer is on no network, so phones cannot join yet. Join the Wi-Fi, or a phone's hotspot, and the code appears here. No internet is needed.",
    ),
    "warning",
  );

const privateView = () =>
  h(
    ".card.stack",
    h("p", t("Only this computer can open Tilesight now. To let phones join, stop it, and start it by a double-click or with:")),
    h("p", h("code", "tilesight serve --lan")),
  );

const renew = once(async () => {
  if (!(await confirm(t("Make a new code"), t("Every other phone will have to scan the new code."), t("Make a new code"))))
    return;
  await post("/api/invitation/renew");
  redrawCurrent();
});

route("/more/invite", ({ show, signal }) => {
  const frame = { title: t("Invite a phone"), back: "/more", wide: true };
  const [help, stop] = [helpView(), stopButton()];
  const playHere = h("a.button", { href: "#/game" }, t("Go to the game"));
  const renewButton = h("button", { onclick: renew }, t("Make a new code"));
  let state;
  const draw = () => {
    if (!state.link || state.no_network)
      return show(frame, state.link ? noNetworkView() : privateView(), h(".hosting-buttons", playHere, stop));
    const link = h("p.centred", h("code", state.link));
    show(frame, codeView(state), link, help, h(".hosting-buttons", playHere, renewButton, stop));
  };
  const onState = (newest) => {
    state = newest;
    draw();
  };
  const onConnection = (connected, refusal) => {
    if (connected) return;
    const why =
      refusal?.status === 401
        ? t("There is a new code. To show it on the computer, start Tilesight there again.")
        : t("Tilesight is not answering. If it was stopped, start it again on the computer.");
    show(frame, notice(why, "warning"));
  };
  show(frame, spinner());
  follow("/page/hosting", { signal, onState, onConnection });
  setTimeout(() => state?.phones || (help.open = true), HELP_AFTER_MILLISECONDS);
});

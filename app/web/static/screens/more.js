// Everything that is done once: inviting phones, teaching a set, the theme.

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { strings } from "../core/language.js";
import { recall, remember } from "../core/preferences.js";
import { redrawCurrent, route } from "../core/router.js";
import { choice, confirm, listRow, once } from "../core/ui.js";

const s = strings({
  more: ["More", "更多"],
  invite: ["Invite a phone", "邀请手机加入"],
  inviteHint: ["Show the QR code", "显示二维码"],
  scan: ["On the same Wi-Fi, scan this with the phone's camera.", "连上同一个 Wi-Fi，用手机相机扫码。"],
  qrCode: ["The QR code of the link below", "下方链接的二维码"],
  notShared: [
    "Only this computer can open Tilesight now. To let phones join, start it with:",
    "目前只有这台电脑能打开 Tilesight。要让手机加入，请这样启动：",
  ],
  renew: ["Make a new code", "更换二维码"],
  renewWarning: ["Every other phone will have to scan the new code.", "其他手机都需要重新扫码。"],
  teach: ["Teach your tiles", "让它认识你的牌"],
  teachHint: ["For cards, jokers or unusual faces", "适用于纸牌、百搭或特别的牌面"],
  theme: ["Appearance", "外观"],
  auto: ["Automatic", "跟随系统"],
  light: ["Light", "浅色"],
  dark: ["Dark", "深色"],
  goodPhoto: ["Taking a good photo", "怎样拍得准"],
  tips: [
    [
      "Lay the hand face up in one or two rows, away from the discards.",
      "Leave a gap around claimed sets and the winning tile, and you are asked less.",
      "Fill the picture with the hand, from above, with no glare on the faces.",
    ],
    [
      "手牌正面朝上排成一两排，离弃牌远一点。",
      "吃碰杠的牌和和的那张牌隔开放，就能少回答问题。",
      "从上方拍，让手牌占满画面，避免反光。",
    ],
  ],
  tableCamera: ["A webcam over the table", "桌面上方的摄像头"],
  tableCameraHow: [
    "Start Tilesight with this command, and Table camera appears wherever a hand is scored:",
    "用下面的命令启动 Tilesight，算分页面就会出现“桌面摄像头”：",
  ],
});

function useTheme(theme) {
  remember("theme", theme);
  dispatchEvent(new Event("themechange"));
}

route("/more", ({ show }) => {
  const themes = ["auto", "light", "dark"].map((value) => ({ value, label: s[value] }));
  show(
    { title: s.more },
    h(
      ".list",
      listRow({ title: s.invite, hint: s.inviteHint, symbol: "qr", href: "/more/invite" }),
      listRow({ title: s.teach, hint: s.teachHint, symbol: "tiles", href: "/more/sets" }),
    ),
    choice({ label: s.theme, options: themes, value: recall("theme", "auto"), even: true, onchange: useTheme }),
    h(
      "section.card.stack",
      h("h2", s.goodPhoto),
      h(
        "ul.tips",
        s.tips.map((tip) => h("li", tip)),
      ),
    ),
    h(
      "section.card.stack",
      h("h2", s.tableCamera),
      h("p", s.tableCameraHow),
      h("p", h("code", "tilesight serve --lan --camera 0")),
    ),
  );
});

route("/more/invite", async ({ show, signal }) => {
  const { link, qr_code: qrCode } = await get("/api/invitation", { signal });
  const frame = { title: s.invite, back: "/more" };
  if (!link) return show(frame, h(".card.stack", h("p", s.notShared), h("p", h("code", "tilesight serve --lan"))));
  const renew = once(async () => {
    if (!(await confirm(s.renew, s.renewWarning, s.renew))) return;
    await post("/api/invitation/renew");
    redrawCurrent();
  });
  show(
    frame,
    h(".felt.stack.centred", h("img.qr-code", { src: qrCode, alt: s.qrCode }), h("p", s.scan)),
    h("p.centred", h("code", link)),
    h("button", { onclick: renew }, s.renew),
  );
});

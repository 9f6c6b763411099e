// The scoreboard's shortest way to a win: tap who won, and the camera opens.

import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { t } from "../../core/language.js";
import { go } from "../../core/router.js";
import { takePhoto } from "../../views/photo-button.js";

let taken = null;

/** The photo that was just taken on the scoreboard, once. */
export function photoFromBoard() {
  const photo = taken;
  taken = null;
  return photo;
}

export function photoWinButtons(game) {
  const button = (winner) => {
    const onfile = (file) => {
      taken = file;
      go(game.page(`/win?${new URLSearchParams({ winner })}`));
    };
    return h(
      "button.gold",
      {
        "aria-label": t("Photograph {name}'s win", { name: winner }),
        "data-key": `photo:${winner}`,
        disabled: !game.state.active.includes(winner),
        onclick: () => takePhoto(onfile),
      },
      icon("camera"),
      h("bdi", winner),
    );
  };
  return h(
    "fieldset",
    h("legend", t("Tap the winner, and photograph the hand")),
    h(".photo-wins", game.players.map(button)),
  );
}

// What is declared in the middle of play, such as riichi: one tap on the scoreboard records it.

import { h } from "../../core/dom.js";
import { say, t } from "../../core/language.js";
import { once } from "../../core/ui.js";

export function oneTapButtons(game) {
  const { active, in_play: entries } = game.state;
  const row = (kind) => {
    const button = (player) => {
      const isDone = entries.some(({ entry }) => entry.kind === kind.id && entry.player === player);
      return h(
        "button.chip",
        {
          "aria-label": t("{name}: {value}", { name: say(kind, "name"), value: player }),
          "aria-pressed": isDone,
          "data-key": `${kind.id}:${player}`,
          disabled: isDone || !active.includes(player),
          onclick: once(() => game.commit({ do: "record", entry: { kind: kind.id, player } })),
        },
        h("bdi", player),
      );
    };
    return h("fieldset", h("legend", say(kind.fields[0], "description")), h(".photo-wins", game.players.map(button)));
  };
  return game.kinds.filter((kind) => kind.one_tap).map(row);
}

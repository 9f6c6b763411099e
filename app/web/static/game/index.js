// A kept game. Each screen registers its own routes.

import { useStyles } from "../core/dom.js";
import "./board/board.js";
import "./board/history.js";
import "./board/players.js";
import "./board/standings.js";
import "./board/television.js";
import "./group/people.js";
import "./group/standings.js";
import "./record/calls.js";
import "./record/dice.js";
import "./record/record.js";
import "./record/whole-hand.js";
import "./record/win.js";
import "./referee/index.js";
import "./start/list.js";
import "./start/new-game.js";

useStyles("/static/game/game.css");
useStyles("/static/game/group/group.css");

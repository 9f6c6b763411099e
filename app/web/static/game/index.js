// A kept game. Each screen registers its own routes.

import { useStyles } from "../core/dom.js";
import "./board.js";
import "./calls.js";
import "./history.js";
import "./list.js";
import "./new-game.js";
import "./record.js";
import "./standings.js";
import "./television.js";
import "./whole-hand.js";
import "./win.js";

useStyles("/static/game/game.css");

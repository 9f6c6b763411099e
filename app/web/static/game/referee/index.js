// The camera referee. Each screen registers its own routes.

import { useStyles } from "../../core/dom.js";
import "./phone-camera.js";
import "./screen.js";

useStyles("/static/game/referee/referee.css");

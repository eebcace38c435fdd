// The Codenames assistant. Each part wires itself to the page and to the state in state.js.

import "./parts.js";
import "./controls.js";
import "./status.js";
import "./board.js";
import "./clues.js";
import "./given.js";
import "./score.js";
import "./guesses.js";
import "./log.js";
import "./map.js";
import "./sharing.js";
import "./live.js";
import "./starting.js";
import "./photos.js";
import "./pasting.js";

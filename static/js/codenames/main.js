// The Codenames assistant. Each part wires itself to the page and to the state in store.js.

import "./controls.js";
import "./board.js";
import "./links.js";
import "./sources.js";
import "./live.js";
import "./clues.js";
import "./trial.js";
import "./guesses.js";
import "./map.js";

// The tabs of the Contexto and Semantle pages. Each starts once, when it is first shown.

import { $, $$ } from "../dom.js";
import { Store } from "../store.js";
import { startBenchmark } from "./benchmark.js";
import { game } from "./games.js";
import { startHelp } from "./help.js";
import { startPlay } from "./play.js";
import { startLive, startWatch } from "./watch.js";

const starters = { play: startPlay, watch: startWatch, live: startLive, benchmark: startBenchmark };
const tabs = $$("[role=tab]");
const names = tabs.map((tab) => tab.getAttribute("aria-controls"));
// Read only as the page opens: two windows may well show different tabs.
const last = new Store(`${game.name}.tab`, ({ name }) => ({ name }));

function show(wanted) {
  names.forEach((name, place) => {
    tabs[place].setAttribute("aria-selected", name === wanted);
    tabs[place].tabIndex = name === wanted ? 0 : -1;
    $(`#${name}`).hidden = name !== wanted;
  });
  last.update(() => ({ name: wanted }));
  starters[wanted]?.();
  delete starters[wanted];
}

tabs.forEach((tab, place) => {
  tab.addEventListener("click", () => show(names[place]));
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const next = tabs.at((place + step) % tabs.length);
    next.focus();
    next.click();
  });
});

show(names.includes(last.state.name) ? last.state.name : "help");
startHelp(() => show("help"));

// The tabs of the Contexto and Semantle pages. Each starts once, when it is first shown.

import { $, $$ } from "../dom.js";
import { Store } from "../store.js";
import { startBenchmark } from "./benchmark.js";
import { game } from "./games.js";
import { startHelp } from "./help/start.js";
import { startPlay } from "./play/start.js";
import { startLive, startWatch } from "./watch.js";

const starters = { play: startPlay, watch: startWatch, live: startLive, benchmark: startBenchmark };
const tabs = $$("[role=tab]");
const names = tabs.map((tab) => tab.getAttribute("aria-controls"));
// For an address that names no tab.
const last = new Store(`${game.name}.tab`, ({ name }) => ({ name }));

const inAddress = () => names.find((name) => location.hash === `#${name}`);

function show(wanted) {
  names.forEach((name, place) => {
    tabs[place].setAttribute("aria-selected", name === wanted);
    tabs[place].tabIndex = name === wanted ? 0 : -1;
    $(`#${name}`).hidden = name !== wanted;
  });
  document.title = `${$(`#${wanted}-tab`).textContent} · ${$("h1").textContent} · Cluewise`;
  last.update(() => ({ name: wanted }));
  starters[wanted]?.();
  delete starters[wanted];
}

function showInPlace(name) {
  history.replaceState(null, "", `#${name}`);
  show(name);
}

tabs.forEach((tab, place) => {
  tab.addEventListener("click", () => {
    if (inAddress() !== names[place]) history.pushState(null, "", `#${names[place]}`);
    show(names[place]);
  });
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    const next = tabs.at((place + step) % tabs.length);
    next.focus();
    next.click();
  });
});

addEventListener("hashchange", () => inAddress() && show(inAddress()));
startHelp(() => showInPlace("help"));
showInPlace(inAddress() ?? names.find((name) => name === last.state.name) ?? "help");

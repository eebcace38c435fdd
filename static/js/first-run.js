// The first run's progress. A request that needs a model waits for one in api.js.

import { api, pause } from "./api.js";
import { $ } from "./dom.js";

const POLL_MS = 1000;
// What is said once the page's own words, for the stage "waiting", no longer hold.
const STAGES = {
  playable: ["You can play now.", "Better advice is on its way."],
  success: ["The games are ready.", ""],
  warning: ["No model could be installed.", "The server’s terminal says why, and what to do."],
};

const box = $("#first-run");

function stageOf({ preparing, default: model }) {
  if (preparing) return model ? "playable" : "waiting";
  return model ? "success" : "warning";
}

function drawStep({ task, share }) {
  $("label span", box).textContent = `${task}…`;
  $(".number", box).textContent = share === null ? "" : `${Math.round(share * 100)}%`;
  if (share === null) $("progress", box).removeAttribute("value");
  else $("progress", box).value = share;
}

function draw(status) {
  const stage = stageOf(status);
  // A status is read aloud each time that it is written.
  if (stage in STAGES && stage !== box.dataset.stage) {
    [$("strong", box).textContent, $("p span", box).textContent] = STAGES[stage];
    box.dataset.stage = stage;
    box.className = `notice ${stage}`;
  }
  $("label", box).hidden = !status.preparing;
  if (status.preparing) drawStep(status.preparing);
}

$("button", box).addEventListener("click", () => (box.hidden = true));
for (;;) {
  const status = await api("models").catch(() => null);
  if (status) draw(status);
  if (status && !status.preparing) break;
  await pause(POLL_MS);
}

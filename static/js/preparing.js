// The first run's progress. A request that needs a model waits for one in api.js.

import { api, pause } from "./api.js";
import { $ } from "./dom.js";

const box = $("#first-run");
const [heading, task, bar] = [$("strong", box), $("span", box), $("progress", box)];

for (;;) {
  const status = await api("models").catch(() => null);
  if (status && !status.preparing) {
    box.classList.add(status.default ? "success" : "warning");
    heading.textContent = status.default ? "The games are ready." : "No model could be had.";
    task.textContent = status.default ? "" : "The server's terminal says why, and what to do.";
    bar.hidden = true;
    break;
  }
  if (status) {
    if (status.default) heading.textContent = "You can play now. Better advice is on its way.";
    task.textContent = `${status.preparing.task}…`;
    if (status.preparing.share === null) bar.removeAttribute("value");
    else bar.value = status.preparing.share;
  }
  await pause(1000);
}

// Advice on what to install. Once it is put away, it comes back only if it says something new.

import { $, $$ } from "./dom.js";
import { load, save } from "./saved.js";

const dismissed = () => load("tips")?.dismissed ?? [];

for (const tip of $$(".tip")) {
  const text = $("span", tip).textContent;
  tip.hidden = dismissed().includes(text);
  $("button", tip).addEventListener("click", () => {
    save("tips", { dismissed: [...dismissed(), text] });
    tip.hidden = true;
  });
}

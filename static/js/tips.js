// Advice on what to install. Once it is put away, it comes back only if it says something new.

import { $, $$ } from "./dom.js";
import { Store, watch } from "./store.js";

const tips = new Store("tips", ({ dismissed = [] }) => ({ dismissed: [...dismissed] }));

for (const tip of $$(".tip")) {
  const text = $("span", tip).textContent;
  watch(
    () => tips.state.dismissed.includes(text),
    (isDismissed) => (tip.hidden = isDismissed),
  );
  $("button", tip).addEventListener("click", () => {
    tips.update(({ dismissed }) => ({ dismissed: [...dismissed, text] }));
  });
}

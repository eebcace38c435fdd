// The Live games page: copying, and a hint for those who click the bookmarklet here.

import { copy } from "./clipboard.js";
import { $, $$ } from "./dom.js";

for (const button of $$("[data-copies]")) {
  const source = document.getElementById(button.dataset.copies);
  const text = source.getAttribute("href") ?? source.textContent;
  button.addEventListener("click", () => copy(text, button));
}

$("#bookmarklet").addEventListener("click", (event) => {
  event.preventDefault();
  $("#drag-hint").textContent = "Drag it to your bookmarks bar, then click it on the game's page.";
});

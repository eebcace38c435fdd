// goatnames' two forms, /board and /horsepaste.

import { api } from "./api.js";
import { $, sentence } from "./dom.js";

const form = $("form");
const button = $("button", form);

function show({ display = "", warnings = [], problem = "", waiting = "" }) {
  $("#display").textContent = display;
  $("#display").hidden = !display;
  $("#warnings").replaceChildren(...sentence(warnings.join(" ")));
  $("#problem").replaceChildren(...sentence(problem));
  $("#waiting").textContent = waiting;
  $("#waiting").hidden = !waiting;
  button.ariaBusy = button.disabled = Boolean(waiting);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  const body = { ...fields, count: Number(fields.count) || null, hint: "hint" in fields };
  show({ waiting: "Thinking of clues…" });
  try {
    // These routes lie beside /api/v1/, not under it.
    show(await api(`../cluegiver/${form.dataset.source}`, body));
  } catch (error) {
    show({ problem: error.message });
  }
  $("#clues-heading").scrollIntoView({ block: "nearest" });
});

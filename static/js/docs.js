// The API reference, drawn by Swagger UI from this server's own copy.

import { $, $$ } from "./dom.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followScheme);
followScheme();

window.SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#reference",
  syntaxHighlight: false,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: -1,
  operationsSorter: "alpha",
  validatorUrl: null,
});

// Swagger UI leaves its body field without a name, and its scrolling replies out of the tab order.
new MutationObserver(() => {
  $$("#reference textarea").forEach((field) => field.setAttribute("aria-label", "Request body"));
  $$("#reference pre").forEach((reply) => reply.setAttribute("tabindex", 0));
}).observe($("#reference"), { childList: true, subtree: true });

// Copying text, and saying so on the button that was pressed.

const CONFIRM_MS = 2000;

const timers = new WeakMap();

/** A page on a home network has no clipboard API, and elsewhere the API may be refused. */
function copyByCommand(text) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

export async function copy(text, button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  const label = (button.dataset.label ??= button.textContent);
  button.setAttribute("aria-live", "polite");
  button.textContent = copied ? "Copied" : "Could not copy";
  clearTimeout(timers.get(button));
  timers.set(button, setTimeout(() => (button.textContent = label), CONFIRM_MS));
}

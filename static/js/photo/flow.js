// From photos to a board: take the board, take the key, check both. Its dialog is photo.html.

import { api } from "../api.js";
import { $, $$, sentence } from "../dom.js";
import { Store } from "../store.js";
import { drawCheck } from "./check.js";
import { markCorners } from "./corners.js";
import { corrected, faultOf, finished, readDraft, withKey, withKeyTurned } from "./draft.js";
import { openPicture } from "./picture.js";

const TITLES = { ask: "Photograph the board", corners: "Mark the key", check: "Check the board" };

const dialog = $("#photo-dialog");
const editor = $("#photo-editor");

// What the open dialog knows, or null while it is closed.
let flow = null;
// A phone that is short of memory reloads the page on its way back from the camera.
const kept = new Store("codenames.photo", ({ draft }) => ({ draft: readDraft(draft) }), {
  area: "sessionStorage",
});

/** The draft that a reload interrupted, or null. */
export const interrupted = () => kept.state.draft;

/**
 * Resolves to `{ cards: [{ word, color, revealed }], columns, variant }`, or to null if cancelled.
 * It starts from a `file`, from a `draft`, or by asking for the picture that it `wants`. Asking
 * opens the camera, or else the saved pictures, and so must come within a tap.
 */
export async function readPhotos({ file, draft = null, wants, camera = true }) {
  if (flow) return null;
  return new Promise((resolve) => {
    flow = { resolve, draft, editing: null, keyPicture: null };
    dialog.showModal();
    show(draft ? "check" : "ask");
    if (file) read("board", file);
    else if (wants) pick(wants, camera);
  });
}

function end(board) {
  flow?.request?.abort();
  flow?.resolve(board);
  flow = null;
  kept.replace({ draft: null });
  dialog.close();
  $$(".photo-frame, #photo-cards", dialog).forEach((part) => part.replaceChildren());
}

function show(step, { title = TITLES[step], error = "" } = {}) {
  kept.replace({ draft: flow.draft });
  $$("[data-step]", dialog).forEach((part) => (part.hidden = part.dataset.step !== step));
  $("#photo-title").textContent = title;
  $("#photo-error").replaceChildren(...(error ? sentence(error) : []));
  if (step === "check") drawCheck(flow.draft, flow.editing);
  $("#photo-mark").hidden = !flow.keyPicture?.canvas;
  if (step === "corners") flow.corners = markCorners(flow.keyPicture.canvas);
  if (!dialog.contains(document.activeElement) || !document.activeElement.offsetParent) {
    $("#photo-title").focus();
  }
}

function pick(kind, camera) {
  flow.wanted = kind;
  $(camera ? "#photo-camera" : "#photo-file").click();
}

/** Reads a file, or else the key's picture again within its marked corners. */
async function read(kind, file, corners) {
  flow.request?.abort();
  const { signal } = (flow.request = new AbortController());
  flow.editing = null;
  $("#photo-preview").replaceChildren();
  show("read", { title: `Reading the ${kind}…` });
  try {
    const picture = file ? await openPicture(file) : flow.keyPicture;
    signal.throwIfAborted();
    flow.keyPicture = kind === "key" ? picture : null;
    $("#photo-preview").replaceChildren(picture.canvas ?? "");
    const reading = await api("boards/photo", { image: picture.image, kind, corners }, { signal });
    flow.draft = kind === "key" ? withKey(flow.draft, reading) : { board: reading, key: null };
    show("check");
  } catch (error) {
    if (signal.aborted) return;
    const canMark = (error.code === "no_key" || error.field === "corners") && flow.keyPicture.canvas;
    show(canMark ? "corners" : kind === "key" ? "check" : "ask", { error: error.message });
  }
}

function edit(place, error) {
  flow.editing = place;
  show("check", { error });
  editor.scrollIntoView({ block: "nearest" });
  // On a phone the keyboard would hide the colours, so it waits to be asked for.
  const isTyped = matchMedia("(pointer: fine)").matches || error;
  (isTyped ? editor.elements.word : $(`[data-place="${place}"]`, dialog)).focus();
}

function correct(changes) {
  flow.draft = corrected(flow.draft, flow.editing, changes);
  show("check");
}

function stopEditing(event) {
  event.preventDefault();
  const place = flow.editing;
  flow.draft = corrected(flow.draft, place, {});
  flow.editing = null;
  show("check");
  $(`[data-place="${place}"]`, dialog).focus();
}

function finish() {
  const fault = faultOf(flow.draft);
  if (fault) edit(fault.place, fault.message);
  else end(finished(flow.draft));
}

/** A picture that is dropped or pasted on the dialog is the board, and after that the key. */
function receive(event, [file]) {
  if (!flow || !file) return;
  event.preventDefault();
  event.stopPropagation();
  read(flow.draft ? "key" : "board", file);
}

const CLICKS = {
  "#photo-cancel": () => end(null),
  "[data-takes]": (button) => pick(button.dataset.takes, true),
  "[data-chooses]": (button) => pick(button.dataset.chooses, false),
  "[data-place]": (button) => edit(Number(button.dataset.place)),
  "#photo-colors button": ({ value }) => {
    correct({ color: value });
    $(`#photo-colors [value="${value}"]`).focus();
  },
  "#photo-turn": () => {
    flow.draft = withKeyTurned(flow.draft);
    show("check");
  },
  "#photo-restart": () => {
    Object.assign(flow, { draft: null, editing: null, keyPicture: null });
    show("ask");
  },
  "#photo-mark": () => show("corners"),
  "#photo-back": () => show("check"),
  "#photo-read-corners": () => read("key", null, flow.corners),
  "#photo-use, #photo-skip": finish,
};

dialog.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const selector = Object.keys(CLICKS).find((each) => button?.matches(each));
  if (flow && selector) CLICKS[selector](button);
});
for (const input of $$("[type=file]", dialog)) {
  input.addEventListener("change", () => {
    if (flow && input.files[0]) read(flow.wanted, input.files[0]);
    // Or the same file could not be chosen twice.
    input.value = "";
  });
}
editor.addEventListener("submit", stopEditing);
editor.addEventListener("input", () => {
  const { word, revealed } = editor.elements;
  correct({ word: word.value.trim().toUpperCase() || null, revealed: revealed.checked });
});
// The event comes late, by when the dialog may be open again.
dialog.addEventListener("close", () => dialog.open || end(null));
dialog.addEventListener("dragover", (event) => event.preventDefault());
dialog.addEventListener("drop", (event) => receive(event, event.dataTransfer.files));
addEventListener("paste", (event) => receive(event, event.clipboardData.files), true);

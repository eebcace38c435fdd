// Marking the four corners of a key card that the server did not find.

import { $, el, svg } from "../dom.js";
import { ring } from "../geometry.js";

const CORNERS = 4;

/** Shows the picture. Returns a list that fills with corners, as shares of its width and height. */
export function markCorners(canvas) {
  const frame = $("#photo-corners");
  const corners = [];
  let held = null;

  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const shares = [(clientX - left) / width, (clientY - top) / height];
    return shares.map((share) => Math.min(1, Math.max(0, share)));
  };
  frame.onpointermove = (event) => {
    if (held === null) return;
    corners[held] = pointOf(event);
    draw(canvas, corners);
  };
  frame.onpointerdown = (event) => {
    held = corners.length < CORNERS ? corners.length : nearest(corners, pointOf(event));
    frame.setPointerCapture(event.pointerId);
    frame.onpointermove(event);
  };
  frame.onlostpointercapture = () => (held = null);
  frame.replaceChildren(canvas, el("div"));
  draw(canvas, corners);
  return corners;
}

function nearest(corners, [x, y]) {
  const distances = corners.map((corner) => Math.hypot(corner[0] - x, corner[1] - y));
  return distances.indexOf(Math.min(...distances));
}

function draw(canvas, corners) {
  const left = CORNERS - corners.length;
  const outline = svg("polygon", { points: ring(corners).join(" ") });
  const mark = ([x, y]) =>
    el("span", { class: "photo-corner", style: { left: `${x * 100}%`, top: `${y * 100}%` } });
  canvas.nextSibling.replaceChildren(
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true }, outline),
    ...corners.map(mark),
  );
  $("#photo-corners-hint").textContent = left
    ? `Tap the corners of the grid: ${left} to go.`
    : "Drag a corner to move it.";
  $("#photo-read-corners").disabled = left > 0;
}

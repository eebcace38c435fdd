// A double tap on a button counts once, whatever has moved under the finger in between.
// A button that is meant to be pressed in a run has `data-repeats`.

const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 24;

let first = null;
let byMouse = true;

/** The system counts a mouse's clicks, but not every phone counts taps. */
function isSecond(click) {
  if (byMouse) return click.detail === 2;
  const apart = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return click.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < FINGER_PIXELS;
}

function screen(click) {
  // The keyboard and scripts make clicks too.
  if (click.detail === 0) return;
  if (first && isSecond(click)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    first = click.target.closest("button:not([data-repeats])") && click;
  }
}

addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), true);
addEventListener("click", screen, true);

// Where things go on the map.

// In pixels: a label's height, a letter's width, a dot's radius, and how far a label keeps off.
const LINE = 14;
const LETTER = 7.4;
const DOT = 7;
const CLEARANCE = 9;
// A label that leaves the frame costs this many times as much as one that covers another.
const OUTSIDE_COST = 4;

/** A position turned about the upright axis by `yaw`, then tipped forward by `pitch`. */
export function turned([x, y, z = 0], { yaw, pitch }) {
  const across = x * Math.cos(yaw) + z * Math.sin(yaw);
  const deep = z * Math.cos(yaw) - x * Math.sin(yaw);
  return [
    across,
    y * Math.cos(pitch) - deep * Math.sin(pitch),
    y * Math.sin(pitch) + deep * Math.cos(pitch),
  ];
}

const shared = (start, length, otherStart, otherLength) =>
  Math.max(Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart), 0);

const overlap = (a, b) => shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

/** For each spot, the box around it where its word covers least of what is already there. */
export function labelBoxes(spots, frame) {
  const dotBox = ({ x, y }) => ({ x: x - DOT, y: y - DOT, width: 2 * DOT, height: 2 * DOT });
  const taken = spots.map(dotBox);
  const cost = (box) =>
    taken.reduce((sum, other) => sum + overlap(box, other), 0) +
    OUTSIDE_COST * (box.width * box.height - overlap(box, frame));
  return spots.map(({ x, y, word }) => {
    const width = word.length * LETTER;
    const [right, left, middle] = [x + CLEARANCE, x - CLEARANCE - width, x - width / 2];
    const [level, above, below] = [y - LINE / 2, y - LINE - DOT, y + DOT];
    const corners = [
      [right, level], [left, level], [middle, above], [middle, below],
      [right - 4, above], [right - 4, below], [left + 4, above], [left + 4, below],
    ];
    const boxes = corners.map(([x, y]) => ({ x, y, width, height: LINE }));
    const best = boxes.reduce((one, other) => (cost(other) < cost(one) - 1 ? other : one));
    taken.push(best);
    return best;
  });
}

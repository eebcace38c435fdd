// Shapes and grids.

/** `[x, y]` points in order around their middle, so that their outline never crosses itself. */
export function ring(points) {
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const angle = ([x, y]) => Math.atan2(y - mean(1), x - mean(0));
  return points.toSorted((one, other) => angle(one) - angle(other));
}

export const rowsOf = ({ columns, cards }) => cards.length / columns;

/** A grid of cards after a quarter turn clockwise. */
export function quarterTurned({ columns, cards }) {
  const rows = rowsOf({ columns, cards });
  const from = (place) => (rows - 1 - (place % rows)) * columns + Math.floor(place / rows);
  return { columns: rows, cards: cards.map((_, place) => cards[from(place)]) };
}

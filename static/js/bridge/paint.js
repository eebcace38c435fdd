// Colours, and the names that players give them. One is [red, green, blue, opacity], from 0 to 1.

const CLEAR = [0, 0, 0, 0];
const CSS_COLOR = /(?:rgba?|hsla?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;
const SAMPLE_PX = 16;
const samples = new Map();

/** The mean colour of what `draw` paints on a square of side 1. A canvas reads every notation. */
function sampled(name, draw) {
  if (!samples.has(name)) {
    const pen = new OffscreenCanvas(SAMPLE_PX, SAMPLE_PX).getContext("2d");
    pen.scale(SAMPLE_PX, SAMPLE_PX);
    draw(pen);
    const parts = [...pen.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX).data].map((part) => part / 255);
    samples.set(name, meanOf(parts.flatMap((_, at) => (at % 4 ? [] : [parts.slice(at, at + 4)]))));
  }
  return samples.get(name);
}

export function meanOf(colors) {
  const sum = (part) => colors.reduce((total, color) => total + part(color), 0);
  const weight = sum((color) => color[3]);
  const channels = [0, 1, 2].map((at) => sum((color) => color[at] * color[3]) / weight);
  return weight ? [...channels, weight / colors.length] : CLEAR;
}

export const colorsIn = (css) =>
  (css.match(CSS_COLOR) ?? []).map((fillStyle) =>
    sampled(fillStyle, (pen) => Object.assign(pen, { fillStyle }).fillRect(0, 0, 1, 1)),
  );

/** Null if it is not there yet, or belongs to another site. `style` is given for a background. */
export function pictureColor(src, style, box) {
  const picture = Object.assign(new Image(), { src });
  if (!picture.naturalWidth) return null;
  const place = style ? placeIn(box, picture, style) : [0, 0, 1, 1];
  try {
    return sampled(src + place, (pen) => pen.drawImage(picture, ...place));
  } catch {
    return null;
  }
}

/** Where a background lies, in shares of its box. Of a sprite, only one part shows. */
function placeIn({ width, height }, picture, style) {
  const share = (css, whole, ofPercent = 1) =>
    parseFloat(css) * (css?.endsWith("%") ? ofPercent / 100 : 1 / whole);
  const [sizes, offsets] = [style.backgroundSize, style.backgroundPosition].map((css) =>
    css.split(" "),
  );
  const [wide, tall] = [picture.naturalWidth / width, picture.naturalHeight / height];
  const scale = share(sizes[0], width) / wide || share(sizes[1], height) / tall || 1;
  const [w, h] = [scale * wide, share(sizes[1], height) || scale * tall];
  // A tile is taken for the whole face.
  const isTile = style.backgroundRepeat === "repeat" && w <= 1 && h <= 1;
  if (isTile || sizes[0].startsWith("co")) return [0, 0, 1, 1];
  return [share(offsets[0], width, 1 - w) || 0, share(offsets[1], height, 1 - h) || 0, w, h];
}

/** A coat that is blended tints what is below, and one that is not hides it. */
export const over = (below, { color, isBlended }) =>
  below.map((part, at) => part + (color[at] * (isBlended ? part : 1) - part) * color[3]);

const extremesOf = ([red, green, blue]) => [Math.min(red, green, blue), Math.max(red, green, blue)];
export const lightnessOf = (color) => extremesOf(color).reduce((least, most) => (most + least) / 2);
export const chromaOf = (color) => extremesOf(color).reduce((least, most) => most - least);
export const distance = (one, other) =>
  Math.max(...[0, 1, 2].map((at) => Math.abs(one[at] - other[at])));
export const isAlike = (one, other) => distance(one, other) < 0.025;

/** red, blue or green; tan, for all from orange to brown; purple; or, with next to no hue, gray. */
export function hueOf(color) {
  const [[red, green, blue], chroma, lightness] = [color, chromaOf(color), lightnessOf(color)];
  const degrees =
    (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  if (chroma < 0.06 || lightness < 0.12) return "gray";
  // Between red and orange, the dull colours are browns.
  if (degrees > -32 && degrees < (chroma > 0.5 ? 28 : chroma > 0.22 ? 20 : 10)) return "red";
  if (degrees > 0 && degrees < 165) return degrees < 70 ? "tan" : "green";
  // Slate and navy are the grays of many themes, while a pale blue is meant as blue.
  const saturation = chroma / (1 - Math.abs(2 * lightness - 1));
  if (chroma < 0.2 && (saturation < 0.38 || (lightness < 0.5 && chroma < 0.14))) return "gray";
  return degrees > 0 || degrees < -100 ? "blue" : "purple";
}
